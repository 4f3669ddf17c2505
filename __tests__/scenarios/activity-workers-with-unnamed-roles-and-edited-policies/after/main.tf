module "activity" {
  source   = "./modules/activity"
  for_each = toset(["dispute", "refund"])

  name = each.key
}
