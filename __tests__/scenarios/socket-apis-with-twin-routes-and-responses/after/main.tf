resource "aws_apigatewayv2_api" "realtime" {
  for_each                   = toset(["chat", "presence"])
  name                       = each.key
  description                = "Realtime ${each.key}"
  protocol_type              = "WEBSOCKET"
  route_selection_expression = "$request.body.action"
}

module "keepalive" {
  source   = "./modules/keepalive"
  for_each = aws_apigatewayv2_api.realtime

  api_id = each.value.id
}
