moved {
  from = module.tls
  to   = module.pki
}

moved {
  from = module.pki
  to   = module.certificates
}
