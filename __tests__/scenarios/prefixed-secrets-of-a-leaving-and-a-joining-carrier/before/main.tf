locals {
  carriers = { seaway = "210000000011", airlift = "210000000022", railhead = "210000000033" }
}

resource "random_password" "token" {
  for_each = local.carriers
  length   = 40
  special  = false
}

resource "aws_secretsmanager_secret" "token" {
  for_each    = local.carriers
  name_prefix = "carrier-token-"
}

resource "aws_secretsmanager_secret_version" "token" {
  for_each      = local.carriers
  secret_id     = aws_secretsmanager_secret.token[each.key].id
  secret_string = random_password.token[each.key].result
}

resource "aws_secretsmanager_secret_policy" "token" {
  for_each   = local.carriers
  secret_arn = aws_secretsmanager_secret.token[each.key].arn
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::${each.value}:root" }, Action = "secretsmanager:GetSecretValue", Resource = "*" }]
  })
}
