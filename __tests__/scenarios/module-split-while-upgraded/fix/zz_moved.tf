moved {
  from = module.a.random_password.pw
  to   = module.b.random_password.pw
}

moved {
  from = module.a.local_sensitive_file.f
  to   = local_sensitive_file.f
}
