resource "aws_apigatewayv2_api" "socket" {
  count                      = 2
  name                       = ["presence", "chat"][count.index]
  protocol_type              = "WEBSOCKET"
  route_selection_expression = "$request.body.action"
}

resource "aws_apigatewayv2_integration" "pong" {
  count            = 2
  api_id           = aws_apigatewayv2_api.socket[count.index].id
  integration_type = "MOCK"
}

resource "aws_apigatewayv2_route" "ping" {
  count     = 2
  api_id    = aws_apigatewayv2_api.socket[count.index].id
  route_key = "ping"
  target    = "integrations/${aws_apigatewayv2_integration.pong[count.index].id}"
}

resource "aws_apigatewayv2_route_response" "ping" {
  count              = 2
  api_id             = aws_apigatewayv2_api.socket[count.index].id
  route_id           = aws_apigatewayv2_route.ping[count.index].id
  route_response_key = "$default"
}

resource "aws_apigatewayv2_integration_response" "pong" {
  count                    = 2
  api_id                   = aws_apigatewayv2_api.socket[count.index].id
  integration_id           = aws_apigatewayv2_integration.pong[count.index].id
  integration_response_key = "$default"
}
