moved {
  from = random_password.writers[0]
  to   = random_password.users[0]
}

moved {
  from = random_password.writers[1]
  to   = random_password.users[1]
}

moved {
  from = random_password.readers[0]
  to   = random_password.users[2]
}

moved {
  from = random_password.readers[1]
  to   = random_password.users[3]
}
