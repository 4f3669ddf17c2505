resource "aws_api_gateway_rest_api" "this" {
  name        = "status"
  description = "Public status endpoint"
}

module "ping" {
  source  = "./modules/mock-path"
  api     = aws_api_gateway_rest_api.this
  path    = "ping"
  methods = ["get", "head"]
}

resource "aws_api_gateway_gateway_response" "cors" {
  for_each = toset(["access_denied", "invalid_api_key"])

  rest_api_id         = aws_api_gateway_rest_api.this.id
  response_type       = upper(each.key)
  status_code         = 403
  response_parameters = { "gatewayresponse.header.Access-Control-Allow-Origin" = "'*'" }
}
