locals {
  services = toset(["inventory", "returns", "shipping"])
}

resource "random_password" "login" {
  for_each = local.services
  length   = 28
  special  = false
}

resource "postgresql_role" "login" {
  for_each          = local.services
  name              = "${each.key}_app"
  login             = true
  password          = random_password.login[each.key].result
  connection_limit  = 40
  statement_timeout = 30000
}

module "database" {
  source   = "./modules/database"
  for_each = local.services
  name     = each.key
  owner    = postgresql_role.login[each.key].name
}
