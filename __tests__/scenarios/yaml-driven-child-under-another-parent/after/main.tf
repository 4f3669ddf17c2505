module "network" {
  source = "./network"

}
