moved {
  from = aws_cloudwatch_log_group.orders
  to   = aws_cloudwatch_log_group.bus["orders"]
}

moved {
  from = aws_cloudwatch_log_group.billing
  to   = aws_cloudwatch_log_group.bus["billing"]
}

moved {
  from = aws_cloudwatch_log_group.returns
  to   = aws_cloudwatch_log_group.bus["returns"]
}

moved {
  from = aws_cloudwatch_event_permission.orders
  to   = aws_cloudwatch_event_permission.warehouse["outbound"]
}

moved {
  from = aws_cloudwatch_log_stream.orders
  to   = aws_cloudwatch_log_stream.warehouse["outbound"]
}
