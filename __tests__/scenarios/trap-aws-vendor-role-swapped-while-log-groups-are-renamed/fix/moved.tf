moved {
  from = aws_cloudwatch_log_group.audit[0]
  to   = aws_cloudwatch_log_group.audit["access"]
}

moved {
  from = aws_cloudwatch_log_group.audit[1]
  to   = aws_cloudwatch_log_group.audit["billing"]
}
