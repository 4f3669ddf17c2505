locals {
  teams = toset(["risk", "finance", "growth"])
}

module "team" {
  source   = "./modules/team"
  for_each = local.teams

  name = each.key
}
