module "main" {
  source = "./modules/site"
}

module "standby" {
  source    = "./modules/site"
  providers = { aws = aws.oregon }
}
