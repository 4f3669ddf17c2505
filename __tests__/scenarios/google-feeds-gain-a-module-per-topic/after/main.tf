module "feed" {
  source     = "./modules/feed"
  for_each   = { clicks = ["collector", "backfill"], impressions = ["collector"] }
  name       = each.key
  publishers = each.value
}
