module "jwt" {
  source = "./modules/keyring"
}

moved {
  from = module.signing
  to   = module.jwt
}
