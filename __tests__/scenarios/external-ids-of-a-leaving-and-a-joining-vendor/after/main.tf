module "vendor" {
  source = "./modules/vendor"
  for_each = {
    "410000000001" = "scanner"
    "410000000003" = "uptime"
    "410000000009" = "tracing"
  }

  account_id = each.key
  name       = each.value
}
