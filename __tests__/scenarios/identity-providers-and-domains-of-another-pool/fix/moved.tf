moved {
  from = aws_cognito_identity_provider.sso[1]
  to   = module.sso["employees"].aws_cognito_identity_provider.sso
}

moved {
  from = aws_cognito_user_pool_domain.login[1]
  to   = module.sso["employees"].aws_cognito_user_pool_domain.login
}
