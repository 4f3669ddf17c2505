moved {
  from = aws_apigatewayv2_api.socket[0]
  to   = aws_apigatewayv2_api.realtime["presence"]
}

moved {
  from = aws_apigatewayv2_integration.pong[0]
  to   = module.keepalive["presence"].aws_apigatewayv2_integration.this
}

moved {
  from = aws_apigatewayv2_route.ping[0]
  to   = module.keepalive["presence"].aws_apigatewayv2_route.this
}

moved {
  from = aws_apigatewayv2_route_response.ping[0]
  to   = module.keepalive["presence"].aws_apigatewayv2_route_response.this
}

moved {
  from = aws_apigatewayv2_integration_response.pong[0]
  to   = module.keepalive["presence"].aws_apigatewayv2_integration_response.this
}

moved {
  from = aws_apigatewayv2_api.socket[1]
  to   = aws_apigatewayv2_api.realtime["chat"]
}

moved {
  from = aws_apigatewayv2_integration.pong[1]
  to   = module.keepalive["chat"].aws_apigatewayv2_integration.this
}

moved {
  from = aws_apigatewayv2_route.ping[1]
  to   = module.keepalive["chat"].aws_apigatewayv2_route.this
}

moved {
  from = aws_apigatewayv2_route_response.ping[1]
  to   = module.keepalive["chat"].aws_apigatewayv2_route_response.this
}

moved {
  from = aws_apigatewayv2_integration_response.pong[1]
  to   = module.keepalive["chat"].aws_apigatewayv2_integration_response.this
}
