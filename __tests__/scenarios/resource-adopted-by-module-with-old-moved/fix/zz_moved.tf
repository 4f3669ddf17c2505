moved {
  from = random_password.pw
  to   = module.app.random_password.password
}

moved {
  from = local_sensitive_file.f
  to   = module.app.local_sensitive_file.f
}
