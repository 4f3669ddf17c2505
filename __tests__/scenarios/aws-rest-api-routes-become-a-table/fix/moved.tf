moved {
  from = aws_api_gateway_rest_api.api
  to   = aws_api_gateway_rest_api.storefront
}

moved {
  from = aws_api_gateway_resource.basket
  to   = aws_api_gateway_resource.path["cart"]
}

moved {
  from = aws_api_gateway_resource.catalogue
  to   = aws_api_gateway_resource.path["items"]
}

moved {
  from = aws_api_gateway_method.basket["read"]
  to   = aws_api_gateway_method.route["GET /cart"]
}

moved {
  from = aws_api_gateway_method.basket["write"]
  to   = aws_api_gateway_method.route["POST /cart"]
}

moved {
  from = aws_api_gateway_method.catalogue
  to   = aws_api_gateway_method.route["GET /items"]
}
