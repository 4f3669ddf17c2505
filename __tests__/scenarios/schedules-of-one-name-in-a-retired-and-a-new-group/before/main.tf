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

resource "aws_scheduler_schedule_group" "billing" {
  name = "billing"
}

resource "aws_scheduler_schedule_group" "reporting" {
  name = "reporting"
}

resource "aws_scheduler_schedule" "invoice_run" {
  name                = "nightly"
  group_name          = aws_scheduler_schedule_group.billing.name
  schedule_expression = "cron(0 2 * * ? *)"

  flexible_time_window {
    mode = "OFF"
  }

  target {
    arn      = aws_sns_topic.jobs.arn
    role_arn = aws_iam_role.scheduler.arn
  }
}

resource "aws_scheduler_schedule" "dunning" {
  name                = "weekly"
  group_name          = aws_scheduler_schedule_group.billing.name
  schedule_expression = "rate(7 days)"

  flexible_time_window {
    mode = "OFF"
  }

  target {
    arn      = aws_sns_topic.jobs.arn
    role_arn = aws_iam_role.scheduler.arn
  }
}

resource "aws_scheduler_schedule" "nightly" {
  name                = "nightly"
  group_name          = aws_scheduler_schedule_group.reporting.name
  schedule_expression = "cron(0 4 * * ? *)"

  flexible_time_window {
    mode = "OFF"
  }

  target {
    arn      = aws_sns_topic.jobs.arn
    role_arn = aws_iam_role.scheduler.arn
  }
}
