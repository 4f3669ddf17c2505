moved {
  from = random_password.token["seaway"]
  to   = module.carrier["seaway"].random_password.this
}

moved {
  from = aws_secretsmanager_secret.token["seaway"]
  to   = module.carrier["seaway"].aws_secretsmanager_secret.this
}

moved {
  from = aws_secretsmanager_secret_version.token["seaway"]
  to   = module.carrier["seaway"].aws_secretsmanager_secret_version.this
}

moved {
  from = aws_secretsmanager_secret_policy.token["seaway"]
  to   = module.carrier["seaway"].aws_secretsmanager_secret_policy.this
}

moved {
  from = random_password.token["airlift"]
  to   = module.carrier["airlift"].random_password.this
}

moved {
  from = aws_secretsmanager_secret.token["airlift"]
  to   = module.carrier["airlift"].aws_secretsmanager_secret.this
}

moved {
  from = aws_secretsmanager_secret_version.token["airlift"]
  to   = module.carrier["airlift"].aws_secretsmanager_secret_version.this
}

moved {
  from = aws_secretsmanager_secret_policy.token["airlift"]
  to   = module.carrier["airlift"].aws_secretsmanager_secret_policy.this
}
