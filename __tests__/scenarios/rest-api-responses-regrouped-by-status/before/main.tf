resource "aws_api_gateway_rest_api" "status" {
  name = "status"
}

resource "aws_api_gateway_resource" "ping" {
  rest_api_id = aws_api_gateway_rest_api.status.id
  parent_id   = aws_api_gateway_rest_api.status.root_resource_id
  path_part   = "ping"
}

resource "aws_api_gateway_method" "read" {
  rest_api_id   = aws_api_gateway_rest_api.status.id
  resource_id   = aws_api_gateway_resource.ping.id
  http_method   = "GET"
  authorization = "NONE"
}

resource "aws_api_gateway_integration" "read" {
  rest_api_id = aws_api_gateway_rest_api.status.id
  resource_id = aws_api_gateway_resource.ping.id
  http_method = aws_api_gateway_method.read.http_method
  type        = "MOCK"
}

resource "aws_api_gateway_method_response" "read" {
  count       = 2
  rest_api_id = aws_api_gateway_rest_api.status.id
  resource_id = aws_api_gateway_resource.ping.id
  http_method = aws_api_gateway_method.read.http_method
  status_code = [200, 503][count.index]
}

resource "aws_api_gateway_method" "probe" {
  rest_api_id   = aws_api_gateway_rest_api.status.id
  resource_id   = aws_api_gateway_resource.ping.id
  http_method   = "HEAD"
  authorization = "NONE"
}

resource "aws_api_gateway_integration" "probe" {
  rest_api_id = aws_api_gateway_rest_api.status.id
  resource_id = aws_api_gateway_resource.ping.id
  http_method = aws_api_gateway_method.probe.http_method
  type        = "MOCK"
}

resource "aws_api_gateway_method_response" "probe" {
  count       = 2
  rest_api_id = aws_api_gateway_rest_api.status.id
  resource_id = aws_api_gateway_resource.ping.id
  http_method = aws_api_gateway_method.probe.http_method
  status_code = [200, 503][count.index]
}

resource "aws_api_gateway_gateway_response" "denied" {
  rest_api_id   = aws_api_gateway_rest_api.status.id
  response_type = "ACCESS_DENIED"
  status_code   = "403"
}

resource "aws_api_gateway_gateway_response" "bad_key" {
  rest_api_id   = aws_api_gateway_rest_api.status.id
  response_type = "INVALID_API_KEY"
  status_code   = "403"
}
