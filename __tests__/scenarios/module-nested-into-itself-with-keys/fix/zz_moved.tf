moved {
  from = module.app["a"].local_sensitive_file.f
  to   = module.app["a"].module.app.local_sensitive_file.f
}

moved {
  from = module.app["a"].random_password.p
  to   = module.app["a"].module.app.random_password.p
}

moved {
  from = module.app["b"].local_sensitive_file.f
  to   = module.app["b"].module.app.local_sensitive_file.f
}

moved {
  from = module.app["b"].random_password.p
  to   = module.app["b"].module.app.random_password.p
}
