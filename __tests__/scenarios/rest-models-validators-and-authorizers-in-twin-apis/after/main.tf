resource "aws_cognito_user_pool" "users" {
  name = "shoppers"
}

resource "aws_api_gateway_rest_api" "public" {
  for_each    = toset(["orders", "returns"])
  name        = "${each.key}-api"
  description = "Public ${each.key} API"
}

locals {
  api_ids = { for key, api in aws_api_gateway_rest_api.public : "/${key}" => api.id }
}

resource "aws_api_gateway_model" "request" {
  for_each     = local.api_ids
  rest_api_id  = each.value
  name         = "Request"
  content_type = "application/json"
  schema       = jsonencode({ type = "object", required = ["id"] })
}

resource "aws_api_gateway_request_validator" "strict" {
  for_each                    = local.api_ids
  rest_api_id                 = each.value
  name                        = "strict"
  validate_request_body       = true
  validate_request_parameters = true
}

resource "aws_api_gateway_authorizer" "shoppers" {
  for_each                         = aws_api_gateway_rest_api.public
  rest_api_id                      = each.value.id
  name                             = "shoppers"
  type                             = "COGNITO_USER_POOLS"
  provider_arns                    = [aws_cognito_user_pool.users.arn]
  authorizer_result_ttl_in_seconds = 60
}
