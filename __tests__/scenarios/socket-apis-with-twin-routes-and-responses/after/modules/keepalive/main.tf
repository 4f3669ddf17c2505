variable "api_id" {}

resource "aws_apigatewayv2_integration" "this" {
  api_id               = var.api_id
  integration_type     = "MOCK"
  description          = "Answers keep-alives"
  timeout_milliseconds = 2000
}

resource "aws_apigatewayv2_route" "this" {
  api_id         = var.api_id
  route_key      = "ping"
  operation_name = "KeepAlive"
  target         = "integrations/${aws_apigatewayv2_integration.this.id}"
}

resource "aws_apigatewayv2_route_response" "this" {
  api_id             = var.api_id
  route_id           = aws_apigatewayv2_route.this.id
  route_response_key = "$default"
}

resource "aws_apigatewayv2_integration_response" "this" {
  api_id                   = var.api_id
  integration_id           = aws_apigatewayv2_integration.this.id
  integration_response_key = "$default"
}
