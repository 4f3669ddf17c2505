module "site" {
  source = "./modules/site"
  for_each = {
    plant = { asn = 65010, routers = { a = "198.51.100.11", b = "198.51.100.10" } }
    depot = { asn = 65020, routers = { a = "192.0.2.40" } }
  }

  name    = each.key
  asn     = each.value.asn
  routers = each.value.routers
}
