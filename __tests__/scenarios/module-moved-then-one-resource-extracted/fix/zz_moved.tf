moved {
  from = module.b.random_password.pw
  to   = random_password.app
}
