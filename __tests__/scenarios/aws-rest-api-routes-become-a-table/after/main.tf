locals {
  routes = {
    for r in ["GET /cart", "POST /cart", "GET /items", "GET /offers"] : r => split(" /", r)
  }
}

resource "aws_api_gateway_rest_api" "storefront" {
  name        = "storefront"
  description = "Public shop API"
}

resource "aws_api_gateway_resource" "path" {
  for_each    = toset([for r in local.routes : r[1]])
  rest_api_id = aws_api_gateway_rest_api.storefront.id
  parent_id   = aws_api_gateway_rest_api.storefront.root_resource_id
  path_part   = each.key
}

resource "aws_api_gateway_method" "route" {
  for_each         = local.routes
  rest_api_id      = aws_api_gateway_rest_api.storefront.id
  resource_id      = aws_api_gateway_resource.path[each.value[1]].id
  http_method      = each.value[0]
  authorization    = "NONE"
  api_key_required = true
}
