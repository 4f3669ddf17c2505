module "tuning" {
  source   = "./modules/tuning"
  for_each = { product_catalog = { db = "catalog", slow = 250 }, general_ledger = { db = "ledger", slow = 500 } }

  db      = each.value.db
  slow_ms = each.value.slow
}
