moved {
  from = module.tls
  to   = module.pki
}
