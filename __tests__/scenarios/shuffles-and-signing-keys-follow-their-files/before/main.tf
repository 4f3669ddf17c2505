module "first" {
  source = "./modules/cell"
  name   = "dublin"
}

module "second" {
  source = "./modules/cell"
  name   = "bergen"
}
