module "inbound" {
  source   = "./modules/inbound"
  for_each = toset(["billing", "support"])

  desk = each.key
}
