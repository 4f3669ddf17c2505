moved {
  from = module.auth.aws_cognito_user_pool_client.client[0]
  to   = module.auth.module.client["web"].aws_cognito_user_pool_client.this
}

moved {
  from = module.auth.aws_cognito_user_pool_client.client[2]
  to   = module.auth.module.client["mobile"].aws_cognito_user_pool_client.this
}

moved {
  from = module.auth.aws_cognito_user_group.admins
  to   = module.auth.aws_cognito_user_group.admin[0]
}
