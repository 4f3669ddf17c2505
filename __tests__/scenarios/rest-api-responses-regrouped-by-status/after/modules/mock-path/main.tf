variable "api" {}
variable "path" {}
variable "methods" {}

locals {
  statuses  = { up = 200, down = 503 }
  responses = { for pair in setproduct(var.methods, keys(local.statuses)) : join("-", pair) => { method = pair[0], code = local.statuses[pair[1]] } }
}

resource "aws_api_gateway_resource" "this" {
  rest_api_id = var.api.id
  parent_id   = var.api.root_resource_id
  path_part   = var.path
}

resource "aws_api_gateway_method" "this" {
  for_each      = toset(var.methods)
  rest_api_id   = var.api.id
  resource_id   = aws_api_gateway_resource.this.id
  http_method   = upper(each.key)
  authorization = "NONE"
}

resource "aws_api_gateway_integration" "this" {
  for_each             = aws_api_gateway_method.this
  rest_api_id          = each.value.rest_api_id
  resource_id          = each.value.resource_id
  http_method          = each.value.http_method
  type                 = "MOCK"
  timeout_milliseconds = 5000
}

resource "aws_api_gateway_method_response" "this" {
  for_each            = local.responses
  rest_api_id         = var.api.id
  resource_id         = aws_api_gateway_resource.this.id
  http_method         = aws_api_gateway_method.this[each.value.method].http_method
  status_code         = each.value.code
  response_parameters = { "method.response.header.Access-Control-Allow-Origin" = true }
}
