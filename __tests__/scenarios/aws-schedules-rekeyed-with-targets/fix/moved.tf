moved {
  from = aws_cloudwatch_event_rule.cron["cron(0 2 * * ? *)"]
  to   = aws_cloudwatch_event_rule.cron["reindex"]
}

moved {
  from = aws_cloudwatch_event_rule.cron["cron(0 4 * * ? *)"]
  to   = aws_cloudwatch_event_rule.cron["invoice"]
}

moved {
  from = aws_cloudwatch_event_rule.cron["rate(1 hour)"]
  to   = aws_cloudwatch_event_rule.cron["sweep"]
}

moved {
  from = aws_cloudwatch_event_target.cron["cron(0 2 * * ? *)"]
  to   = aws_cloudwatch_event_target.cron["reindex"]
}

moved {
  from = aws_cloudwatch_event_target.cron["cron(0 4 * * ? *)"]
  to   = aws_cloudwatch_event_target.cron["invoice"]
}

moved {
  from = aws_cloudwatch_event_target.cron["rate(1 hour)"]
  to   = aws_cloudwatch_event_target.cron["sweep"]
}
