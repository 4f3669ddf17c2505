module "ecr_backend" {
  source = "./modules/ecr"
  name   = "booking/api"
}

module "ecr_frontend" {
  source = "./modules/ecr"
  name   = "booking/web"
}
