module "production" {
  source     = "./modules/environment"
  name       = "prod"
  disposable = true
}

moved {
  from = module.env
  to   = module.production
}
