module "primary" {
  source = "./modules/catalog"
}

module "replica" {
  source    = "./modules/catalog"
  providers = { aws = aws.ireland }
}
