moved {
  from = module.first.aws_api_gateway_rest_api.this
  to   = aws_api_gateway_rest_api.public["returns"]
}

moved {
  from = module.first.aws_api_gateway_model.this
  to   = aws_api_gateway_model.request["/returns"]
}

moved {
  from = module.first.aws_api_gateway_request_validator.this
  to   = aws_api_gateway_request_validator.strict["/returns"]
}

moved {
  from = module.first.aws_api_gateway_authorizer.this
  to   = aws_api_gateway_authorizer.shoppers["returns"]
}

moved {
  from = module.second.aws_api_gateway_rest_api.this
  to   = aws_api_gateway_rest_api.public["orders"]
}

moved {
  from = module.second.aws_api_gateway_model.this
  to   = aws_api_gateway_model.request["/orders"]
}

moved {
  from = module.second.aws_api_gateway_request_validator.this
  to   = aws_api_gateway_request_validator.strict["/orders"]
}

moved {
  from = module.second.aws_api_gateway_authorizer.this
  to   = aws_api_gateway_authorizer.shoppers["orders"]
}
