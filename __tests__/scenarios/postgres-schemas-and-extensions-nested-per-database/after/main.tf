module "database" {
  source   = "./modules/database"
  for_each = toset(["ledger", "customers"])
  name     = each.key
}
