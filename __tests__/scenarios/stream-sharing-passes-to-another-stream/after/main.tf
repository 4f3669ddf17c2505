module "feed" {
  source   = "./modules/feed"
  for_each = { clicks = false, orders = true, returns = true }

  name   = "shop-${each.key}"
  shared = each.value
}
