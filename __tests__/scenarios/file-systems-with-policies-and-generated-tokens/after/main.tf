module "reports" {
  source = "./modules/share"
  name   = "reports"
}

module "uploads" {
  source = "./modules/share"
  name   = "uploads"
}
