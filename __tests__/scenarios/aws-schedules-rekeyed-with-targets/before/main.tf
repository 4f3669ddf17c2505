locals {
  jobs = { "cron(0 2 * * ? *)" = "reindex", "cron(0 4 * * ? *)" = "invoice", "rate(1 hour)" = "sweep" }
}

resource "aws_cloudwatch_event_rule" "cron" {
  for_each            = local.jobs
  name                = "job-${each.value}"
  schedule_expression = each.key
}

resource "aws_cloudwatch_event_target" "cron" {
  for_each = local.jobs
  rule     = aws_cloudwatch_event_rule.cron[each.key].name
  arn      = aws_sns_topic.jobs.arn
}
