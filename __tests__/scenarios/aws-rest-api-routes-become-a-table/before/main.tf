resource "aws_api_gateway_rest_api" "api" {
  name = "storefront"
}

resource "aws_api_gateway_resource" "basket" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  parent_id   = aws_api_gateway_rest_api.api.root_resource_id
  path_part   = "cart"
}

resource "aws_api_gateway_resource" "catalogue" {
  rest_api_id = aws_api_gateway_rest_api.api.id
  parent_id   = aws_api_gateway_rest_api.api.root_resource_id
  path_part   = "items"
}

resource "aws_api_gateway_method" "basket" {
  for_each = {
    read  = "GET"
    write = "POST"
  }
  rest_api_id   = aws_api_gateway_rest_api.api.id
  resource_id   = aws_api_gateway_resource.basket.id
  http_method   = each.value
  authorization = "NONE"
}

resource "aws_api_gateway_method" "catalogue" {
  rest_api_id   = aws_api_gateway_rest_api.api.id
  resource_id   = aws_api_gateway_resource.catalogue.id
  http_method   = "GET"
  authorization = "NONE"
}
