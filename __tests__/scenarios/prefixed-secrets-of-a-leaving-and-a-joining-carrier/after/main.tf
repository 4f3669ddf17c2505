locals {
  carriers = { seaway = "210000000011", airlift = "210000000022", roadstar = "210000000044" }
}

module "carrier" {
  source   = "./modules/carrier"
  for_each = local.carriers

  account_id = each.value
}
