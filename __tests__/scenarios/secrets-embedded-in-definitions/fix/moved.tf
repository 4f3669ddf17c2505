moved {
  from = aws_api_gateway_api_key.key
  to   = aws_api_gateway_api_key.partner
}

moved {
  from = aws_cloudwatch_event_rule.rule
  to   = aws_cloudwatch_event_rule.signed_callbacks
}
