moved {
  from = random_password.primary
  to   = random_password.writer
}

moved {
  from = random_password.secondary
  to   = random_password.reader
}
