locals {
  jobs = { reindex = "cron(0 4 * * ? *)", invoice = "cron(30 5 * * ? *)", sweep = "rate(1 hour)" }
}

resource "aws_cloudwatch_event_rule" "cron" {
  for_each            = local.jobs
  name                = "job-${each.key}"
  schedule_expression = each.value
}

resource "aws_cloudwatch_event_target" "cron" {
  for_each = aws_cloudwatch_event_rule.cron
  rule     = each.value.id
  arn      = aws_sns_topic.jobs.arn
  retry_policy {
    maximum_retry_attempts       = 3
    maximum_event_age_in_seconds = 600
  }
}
