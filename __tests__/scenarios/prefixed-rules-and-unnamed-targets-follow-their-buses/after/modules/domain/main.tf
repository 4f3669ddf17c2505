variable "name" {}
variable "topic_arn" {}

resource "aws_cloudwatch_event_bus" "this" {
  name = var.name
}

resource "aws_cloudwatch_event_archive" "this" {
  name             = "${var.name}-all"
  event_source_arn = aws_cloudwatch_event_bus.this.arn
  retention_days   = 30
}

resource "aws_cloudwatch_event_rule" "problems" {
  name_prefix    = "failed-"
  description    = "Reports failures"
  event_bus_name = aws_cloudwatch_event_bus.this.name
  event_pattern  = jsonencode({ detail-type = ["Failed"] })
}

resource "aws_cloudwatch_event_target" "notify" {
  rule           = aws_cloudwatch_event_rule.problems.name
  event_bus_name = aws_cloudwatch_event_bus.this.name
  arn            = var.topic_arn
  retry_policy {
    maximum_retry_attempts       = 5
    maximum_event_age_in_seconds = 600
  }
}
