variable "name" {}
variable "pool_arn" {}

resource "aws_api_gateway_rest_api" "this" {
  name = "${var.name}-api"
}

resource "aws_api_gateway_model" "this" {
  rest_api_id  = aws_api_gateway_rest_api.this.id
  name         = "Request"
  content_type = "application/json"
  schema       = jsonencode({ type = "object" })
}

resource "aws_api_gateway_request_validator" "this" {
  rest_api_id           = aws_api_gateway_rest_api.this.id
  name                  = "strict"
  validate_request_body = true
}

resource "aws_api_gateway_authorizer" "this" {
  rest_api_id   = aws_api_gateway_rest_api.this.id
  name          = "shoppers"
  type          = "COGNITO_USER_POOLS"
  provider_arns = [var.pool_arn]
}
