module "recovery" {
  source   = "./modules/site"
  for_each = toset(["swedencentral"])
  region   = each.key
}
