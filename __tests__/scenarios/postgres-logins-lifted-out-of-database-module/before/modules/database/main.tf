variable "name" {}

resource "random_password" "owner" {
  length  = 28
  special = false
}

resource "postgresql_role" "owner" {
  name     = "${var.name}_app"
  login    = true
  password = random_password.owner.result
}

resource "postgresql_database" "db" {
  name  = var.name
  owner = postgresql_role.owner.name
}
