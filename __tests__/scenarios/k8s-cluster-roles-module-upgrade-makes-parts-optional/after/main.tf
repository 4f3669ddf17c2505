module "support" {
  source    = "./modules/access"
  name      = "support"
  resources = ["pods"]
}

module "network" {
  source    = "./modules/access"
  name      = "network"
  resources = ["services", "endpoints"]
}
