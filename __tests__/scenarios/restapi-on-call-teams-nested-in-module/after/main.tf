module "team" {
  source   = "./modules/team"
  for_each = { databases = 5, networking = 15 }
  name     = title(each.key)
  delay    = each.value
}
