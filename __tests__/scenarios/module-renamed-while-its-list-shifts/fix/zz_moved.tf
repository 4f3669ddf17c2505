moved {
  from = module.db.random_password.pw[1]
  to   = module.database.random_password.pw[0]
}

moved {
  from = module.db.random_password.pw[2]
  to   = module.database.random_password.pw[1]
}

moved {
  from = module.db.local_sensitive_file.cfg
  to   = module.database.local_sensitive_file.cfg
}
