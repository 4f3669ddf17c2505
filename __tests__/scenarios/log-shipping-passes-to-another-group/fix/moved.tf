moved {
  from = aws_cloudwatch_log_group.api
  to   = aws_cloudwatch_log_group.service["api"]
}

moved {
  from = aws_cloudwatch_log_group.scheduler
  to   = aws_cloudwatch_log_group.service["scheduler"]
}

moved {
  from = aws_cloudwatch_log_group.mailer
  to   = aws_cloudwatch_log_group.service["mailer"]
}

moved {
  from = aws_cloudwatch_log_subscription_filter.api
  to   = aws_cloudwatch_log_subscription_filter.ship["api"]
}
