resource "aws_api_gateway_rest_api" "api" {
  name = "shop"
}

resource "aws_api_gateway_resource" "r1" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  parent_id   = aws_api_gateway_rest_api.api.root_resource_id
  path_part   = "orders"
}

resource "aws_api_gateway_resource" "r2" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  parent_id   = aws_api_gateway_resource.r1.id
  path_part   = "{id}"
}

resource "aws_api_gateway_resource" "r3" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  parent_id   = aws_api_gateway_rest_api.api.root_resource_id
  path_part   = "carts"
}

resource "aws_api_gateway_resource" "r4" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  parent_id   = aws_api_gateway_resource.r3.id
  path_part   = "{id}"
}

resource "aws_api_gateway_method" "m1" {
  rest_api_id   = aws_api_gateway_rest_api.api.id
  resource_id   = aws_api_gateway_resource.r2.id
  http_method   = "GET"
  authorization = "AWS_IAM"
}

resource "aws_api_gateway_method" "m2" {
  rest_api_id   = aws_api_gateway_rest_api.api.id
  resource_id   = aws_api_gateway_resource.r4.id
  http_method   = "GET"
  authorization = "AWS_IAM"
}
