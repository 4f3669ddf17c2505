variable "name" {}

resource "aws_cloudwatch_event_bus" "this" {
  name = var.name
}

resource "aws_sns_topic" "failures" {
  name = "${var.name}-failures"
}

resource "aws_cloudwatch_log_group" "events" {
  name              = "/aws/events/${var.name}"
  retention_in_days = 90
}

module "failures" {
  source  = "../route"
  name    = "failures"
  bus     = aws_cloudwatch_event_bus.this.name
  pattern = { account = ["123456789012"], detail = { status = ["FAILED"] } }
  targets = {
    pager   = aws_sns_topic.failures.arn
    archive = aws_cloudwatch_log_group.events.arn
  }
}
