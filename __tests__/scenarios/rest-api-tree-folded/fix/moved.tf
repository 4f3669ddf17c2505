moved {
  from = aws_api_gateway_rest_api.api
  to   = aws_api_gateway_rest_api.shop
}

moved {
  from = aws_api_gateway_resource.r1
  to   = aws_api_gateway_resource.collection["orders"]
}

moved {
  from = aws_api_gateway_resource.r3
  to   = aws_api_gateway_resource.collection["carts"]
}

moved {
  from = aws_api_gateway_resource.r2
  to   = aws_api_gateway_resource.item["orders"]
}

moved {
  from = aws_api_gateway_resource.r4
  to   = aws_api_gateway_resource.item["carts"]
}

moved {
  from = aws_api_gateway_method.m1
  to   = aws_api_gateway_method.read["orders"]
}

moved {
  from = aws_api_gateway_method.m2
  to   = aws_api_gateway_method.read["carts"]
}
