variable "name" {}
module "app" {
  source = "../core"
  name   = var.name
}
