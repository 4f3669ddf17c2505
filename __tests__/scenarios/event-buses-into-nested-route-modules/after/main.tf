module "domain" {
  source   = "./modules/domain"
  for_each = toset(["orders", "payments"])
  name     = "shop-${each.key}"
}
