resource "aws_api_gateway_rest_api" "shop" {
  name = "shop"
}

resource "aws_api_gateway_resource" "collection" {
  for_each = toset(["carts", "orders"])

  rest_api_id = aws_api_gateway_rest_api.shop.id
  parent_id   = aws_api_gateway_rest_api.shop.root_resource_id
  path_part   = each.key
}

resource "aws_api_gateway_resource" "item" {
  for_each = aws_api_gateway_resource.collection

  rest_api_id = aws_api_gateway_rest_api.shop.id
  parent_id   = each.value.id
  path_part   = "{id}"
}

resource "aws_api_gateway_method" "read" {
  for_each = aws_api_gateway_resource.item

  rest_api_id   = each.value.rest_api_id
  resource_id   = each.value.id
  http_method   = "GET"
  authorization = "AWS_IAM"
}
