variable "pool" {}

resource "aws_cognito_identity_provider" "sso" {
  user_pool_id      = var.pool.id
  provider_name     = "corporate"
  provider_type     = "OIDC"
  provider_details  = { client_id = "portal", authorize_scopes = "openid", attributes_request_method = "GET", oidc_issuer = "https://login.example.com" }
  attribute_mapping = { email = "email", name = "name" }
}

resource "aws_cognito_user_pool_domain" "login" {
  user_pool_id = var.pool.id
  domain       = "portal-${var.pool.name}"
}
