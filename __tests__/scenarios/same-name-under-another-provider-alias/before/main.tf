module "home" {
  source = "./modules/catalog"
}

module "standby" {
  source    = "./modules/catalog"
  providers = { aws = aws.oregon }
}
