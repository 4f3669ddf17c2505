module "dashboard" {
  source = "./modules/dashboard"
}
