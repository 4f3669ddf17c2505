moved {
  from = random_password.pw[1]
  to   = random_password.db[0]
}

moved {
  from = random_password.pw[2]
  to   = random_password.db[1]
}
