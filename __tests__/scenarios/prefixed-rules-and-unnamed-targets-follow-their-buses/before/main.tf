resource "aws_sns_topic" "alerts" {
  name = "event-alerts"
}

resource "aws_cloudwatch_event_bus" "bus" {
  for_each = { b1 = "shipping", b2 = "billing" }
  name     = each.value
}

resource "aws_cloudwatch_event_archive" "all" {
  for_each         = aws_cloudwatch_event_bus.bus
  name             = "${each.value.name}-all"
  event_source_arn = each.value.arn
  retention_days   = 7
}

resource "aws_cloudwatch_event_rule" "failed" {
  for_each       = aws_cloudwatch_event_bus.bus
  name_prefix    = "failed-"
  event_bus_name = each.value.name
  event_pattern  = jsonencode({ detail-type = ["Failed"] })
}

resource "aws_cloudwatch_event_target" "alert" {
  for_each       = aws_cloudwatch_event_rule.failed
  rule           = each.value.name
  event_bus_name = each.value.event_bus_name
  arn            = aws_sns_topic.alerts.arn
}
