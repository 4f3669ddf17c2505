moved {
  from = aws_iam_role.role
  to   = aws_iam_role.refunds
}

moved {
  from = aws_kinesis_stream.stream
  to   = aws_kinesis_stream.refunds
}

moved {
  from = aws_cloudwatch_event_rule.rule
  to   = aws_cloudwatch_event_rule.refund_requested
}

moved {
  from = aws_cloudwatch_event_target.target
  to   = aws_cloudwatch_event_target.record_refund
}

moved {
  from = aws_cloudwatch_metric_alarm.alarm
  to   = aws_cloudwatch_metric_alarm.refunds_failing
}
