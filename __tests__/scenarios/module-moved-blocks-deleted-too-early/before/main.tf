module "signing" {
  source = "./modules/keyring"
}
