moved {
  from = random_password.u[0]
  to   = random_password.u["writer"]
}

moved {
  from = random_password.u[1]
  to   = random_password.u["reader"]
}

moved {
  from = random_password.u[2]
  to   = random_password.u["auditor"]
}
