resource "aws_cognito_user_pool" "staff" {
  name = "staff"
}

resource "aws_cognito_user_pool" "partners" {
  name = "partners"
}

resource "aws_cognito_user_pool" "contractors" {
  name = "contractors"
}

locals {
  pools = [aws_cognito_user_pool.partners, aws_cognito_user_pool.staff]
}

resource "aws_cognito_identity_provider" "sso" {
  count             = 2
  user_pool_id      = local.pools[count.index].id
  provider_name     = "corporate"
  provider_type     = "OIDC"
  provider_details  = { client_id = "portal", authorize_scopes = "openid", attributes_request_method = "GET", oidc_issuer = "https://login.example.com" }
  attribute_mapping = { email = "email" }
}

resource "aws_cognito_user_pool_domain" "login" {
  count        = 2
  user_pool_id = local.pools[count.index].id
  domain       = "portal-${local.pools[count.index].name}"
}
