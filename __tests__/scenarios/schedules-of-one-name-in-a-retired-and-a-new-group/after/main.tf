resource "aws_iam_role" "scheduler" {
  name = "platform-scheduler"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "scheduler.amazonaws.com" } }]
  })
}

resource "aws_sns_topic" "jobs" {
  name = "batch-jobs"
}

module "schedules" {
  source = "./modules/schedules"
  for_each = {
    billing   = { nightly = "cron(0 4 * * ? *)", weekly = "rate(7 days)" }
    retention = { nightly = "cron(0 4 * * ? *)" }
  }
  group     = each.key
  schedules = each.value
  topic_arn = aws_sns_topic.jobs.arn
  role_arn  = aws_iam_role.scheduler.arn
}
