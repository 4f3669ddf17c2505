module "recovery" {
  source = "./modules/site"
  region = "uksouth"
}
