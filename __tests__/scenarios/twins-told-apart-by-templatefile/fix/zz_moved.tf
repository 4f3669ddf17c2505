moved {
  from = random_password.one
  to   = random_password.db
}

moved {
  from = random_password.two
  to   = random_password.cache
}
