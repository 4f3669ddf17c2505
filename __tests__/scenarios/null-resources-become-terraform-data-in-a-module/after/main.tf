locals {
  schemas = ["ledger", "audit", "invoices"]
}

module "schema" {
  source   = "./modules/schema"
  for_each = toset(local.schemas)

  name = each.key
}
