module "network" {
  source = "./modules/network"
  zones  = { a = 1, b = 0, c = 2 }
}

module "placement" {
  source     = "./modules/placement"
  name       = "Orders"
  subnet_ids = module.network.subnet_ids
}
