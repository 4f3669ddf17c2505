moved {
  from = aws_cloudwatch_log_group.log
  to   = aws_cloudwatch_log_group.base
}

moved {
  from = module.events
  to   = module.messaging
}
