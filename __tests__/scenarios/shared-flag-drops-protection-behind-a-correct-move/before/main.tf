module "env" {
  source     = "./modules/environment"
  name       = "prod"
  disposable = false
}
