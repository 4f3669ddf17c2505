moved {
  from = random_password.database[0]
  to   = random_password.database["stock"]
}

moved {
  from = random_password.database[1]
  to   = random_password.database["basket"]
}

moved {
  from = random_password.database[2]
  to   = random_password.database["search"]
}

moved {
  from = local_sensitive_file.database[0]
  to   = local_sensitive_file.database["stock"]
}

moved {
  from = local_sensitive_file.database[1]
  to   = local_sensitive_file.database["basket"]
}

moved {
  from = local_sensitive_file.database[2]
  to   = local_sensitive_file.database["search"]
}

moved {
  from = random_password.broker[0]
  to   = random_password.broker["search"]
}

moved {
  from = random_password.broker[1]
  to   = random_password.broker["stock"]
}

moved {
  from = random_password.broker[2]
  to   = random_password.broker["basket"]
}

moved {
  from = local_sensitive_file.broker[0]
  to   = local_sensitive_file.broker["search"]
}

moved {
  from = local_sensitive_file.broker[1]
  to   = local_sensitive_file.broker["stock"]
}

moved {
  from = local_sensitive_file.broker[2]
  to   = local_sensitive_file.broker["basket"]
}
