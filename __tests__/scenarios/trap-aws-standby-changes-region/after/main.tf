module "site_primary" {
  source = "./modules/site"
}

module "site_standby" {
  source    = "./modules/site"
  providers = { aws = aws.ireland }
}
