moved {
  from = aws_cognito_user_pool.tenant[0]
  to   = aws_cognito_user_pool.this["t100"]
}

moved {
  from = aws_cognito_resource_server.api[0]
  to   = module.access["t100"].aws_cognito_resource_server.api
}

moved {
  from = aws_cognito_user_group.admins[0]
  to   = module.access["t100"].aws_cognito_user_group.admins
}

moved {
  from = aws_cognito_user_pool_client.portal[0]
  to   = module.access["t100"].aws_cognito_user_pool_client.portal
}

moved {
  from = aws_cognito_user_pool.tenant[2]
  to   = aws_cognito_user_pool.this["t102"]
}

moved {
  from = aws_cognito_resource_server.api[2]
  to   = module.access["t102"].aws_cognito_resource_server.api
}

moved {
  from = aws_cognito_user_group.admins[2]
  to   = module.access["t102"].aws_cognito_user_group.admins
}

moved {
  from = aws_cognito_user_pool_client.portal[2]
  to   = module.access["t102"].aws_cognito_user_pool_client.portal
}
