locals {
  feeds = { orders = 1, clicks = 2 }
}

module "feed" {
  source   = "./modules/feed"
  for_each = local.feeds

  name   = each.key
  shards = each.value
}
