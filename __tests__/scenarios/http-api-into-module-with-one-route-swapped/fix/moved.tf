moved {
  from = aws_apigatewayv2_api.orders
  to   = module.api.aws_apigatewayv2_api.this
}

moved {
  from = aws_apigatewayv2_stage.live
  to   = module.api.aws_apigatewayv2_stage.this
}

moved {
  from = aws_apigatewayv2_route.list
  to   = module.api.aws_apigatewayv2_route.this["GET /orders"]
}

moved {
  from = aws_apigatewayv2_integration.list
  to   = module.api.aws_apigatewayv2_integration.this["GET /orders"]
}

moved {
  from = aws_apigatewayv2_route.create
  to   = module.api.aws_apigatewayv2_route.this["POST /orders"]
}

moved {
  from = aws_apigatewayv2_integration.create
  to   = module.api.aws_apigatewayv2_integration.this["POST /orders"]
}
