resource "aws_cloudwatch_event_bus" "ord" {
  name = "shop-orders"
}

resource "aws_sns_topic" "ord_alerts" {
  name = "shop-orders-failures"
}

resource "aws_cloudwatch_log_group" "ord_trail" {
  name              = "/aws/events/shop-orders"
  retention_in_days = 14
}

resource "aws_cloudwatch_event_rule" "ord_failed" {
  name           = "failures"
  event_bus_name = aws_cloudwatch_event_bus.ord.name
  event_pattern  = <<-JSON
  { "detail": { "status": ["FAILED"] }, "account": ["123456789012"] }
JSON
}

resource "aws_cloudwatch_event_target" "ord_notify" {
  rule           = aws_cloudwatch_event_rule.ord_failed.name
  event_bus_name = aws_cloudwatch_event_bus.ord.name
  arn            = aws_sns_topic.ord_alerts.arn
}

resource "aws_cloudwatch_event_target" "ord_log" {
  rule           = aws_cloudwatch_event_rule.ord_failed.name
  event_bus_name = aws_cloudwatch_event_bus.ord.name
  arn            = aws_cloudwatch_log_group.ord_trail.arn
}

resource "aws_cloudwatch_event_bus" "pay" {
  name = "shop-payments"
}

resource "aws_sns_topic" "pay_alerts" {
  name = "shop-payments-failures"
}

resource "aws_cloudwatch_log_group" "pay_trail" {
  name              = "/aws/events/shop-payments"
  retention_in_days = 14
}

resource "aws_cloudwatch_event_rule" "pay_failed" {
  name           = "failures"
  event_bus_name = aws_cloudwatch_event_bus.pay.name
  event_pattern  = <<-JSON
  { "detail": { "status": ["FAILED"] }, "account": ["123456789012"] }
JSON
}

resource "aws_cloudwatch_event_target" "pay_notify" {
  rule           = aws_cloudwatch_event_rule.pay_failed.name
  event_bus_name = aws_cloudwatch_event_bus.pay.name
  arn            = aws_sns_topic.pay_alerts.arn
}

resource "aws_cloudwatch_event_target" "pay_log" {
  rule           = aws_cloudwatch_event_rule.pay_failed.name
  event_bus_name = aws_cloudwatch_event_bus.pay.name
  arn            = aws_cloudwatch_log_group.pay_trail.arn
}
