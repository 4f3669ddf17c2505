locals {
  tenants = ["alder", "birch", "cedar"]
}

resource "aws_cognito_user_pool" "tenant" {
  count = length(local.tenants)
  name  = "tenant-${local.tenants[count.index]}"
}

resource "aws_cognito_resource_server" "api" {
  count        = length(local.tenants)
  user_pool_id = aws_cognito_user_pool.tenant[count.index].id
  identifier   = "https://api.example.com"
  name         = "api"
}

resource "aws_cognito_user_group" "admins" {
  count        = length(local.tenants)
  user_pool_id = aws_cognito_user_pool.tenant[count.index].id
  name         = "admins"
  precedence   = 1
}

resource "aws_cognito_user_pool_client" "portal" {
  count        = length(local.tenants)
  user_pool_id = aws_cognito_user_pool.tenant[count.index].id
  name         = "portal"
}
