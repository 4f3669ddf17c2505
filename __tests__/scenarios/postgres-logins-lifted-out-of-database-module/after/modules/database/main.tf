variable "name" {}
variable "owner" {}

resource "postgresql_database" "this" {
  name             = var.name
  owner            = var.owner
  connection_limit = 80
}
