variable "pool" {
  type = object({ id = string })
}

resource "aws_cognito_resource_server" "api" {
  user_pool_id = var.pool.id
  identifier   = "https://api.example.com"
  name         = "api"

  scope {
    scope_name        = "read"
    scope_description = "Read orders"
  }
}

resource "aws_cognito_user_group" "admins" {
  user_pool_id = var.pool.id
  name         = "admins"
  description  = "Tenant administrators"
  precedence   = 10
}

resource "aws_cognito_user_pool_client" "portal" {
  user_pool_id = var.pool.id
  name         = "portal"
}
