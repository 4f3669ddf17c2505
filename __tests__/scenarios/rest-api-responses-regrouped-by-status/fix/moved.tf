moved {
  from = aws_api_gateway_rest_api.status
  to   = aws_api_gateway_rest_api.this
}

moved {
  from = aws_api_gateway_resource.ping
  to   = module.ping.aws_api_gateway_resource.this
}

moved {
  from = aws_api_gateway_gateway_response.denied
  to   = aws_api_gateway_gateway_response.cors["access_denied"]
}

moved {
  from = aws_api_gateway_gateway_response.bad_key
  to   = aws_api_gateway_gateway_response.cors["invalid_api_key"]
}

moved {
  from = aws_api_gateway_method.read
  to   = module.ping.aws_api_gateway_method.this["get"]
}

moved {
  from = aws_api_gateway_integration.read
  to   = module.ping.aws_api_gateway_integration.this["get"]
}

moved {
  from = aws_api_gateway_method_response.read[0]
  to   = module.ping.aws_api_gateway_method_response.this["get-up"]
}

moved {
  from = aws_api_gateway_method_response.read[1]
  to   = module.ping.aws_api_gateway_method_response.this["get-down"]
}

moved {
  from = aws_api_gateway_method.probe
  to   = module.ping.aws_api_gateway_method.this["head"]
}

moved {
  from = aws_api_gateway_integration.probe
  to   = module.ping.aws_api_gateway_integration.this["head"]
}

moved {
  from = aws_api_gateway_method_response.probe[0]
  to   = module.ping.aws_api_gateway_method_response.this["head-up"]
}

moved {
  from = aws_api_gateway_method_response.probe[1]
  to   = module.ping.aws_api_gateway_method_response.this["head-down"]
}
