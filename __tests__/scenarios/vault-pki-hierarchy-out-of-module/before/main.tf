module "pki" {
  source = "./modules/pki"
}
