module "deployer" {
  source   = "./modules/deployer"
  for_each = toset(["mobile", "web"])
  app      = each.key
}
