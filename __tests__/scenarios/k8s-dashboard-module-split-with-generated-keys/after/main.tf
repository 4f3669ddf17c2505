module "access" {
  source = "./modules/access"
  name   = "dashboard"
}

module "credentials" {
  source = "./modules/credentials"
  name   = "dashboard"
}
