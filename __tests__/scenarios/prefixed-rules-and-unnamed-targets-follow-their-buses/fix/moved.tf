moved {
  from = aws_cloudwatch_event_bus.bus["b1"]
  to   = module.shipping.aws_cloudwatch_event_bus.this
}

moved {
  from = aws_cloudwatch_event_archive.all["b1"]
  to   = module.shipping.aws_cloudwatch_event_archive.this
}

moved {
  from = aws_cloudwatch_event_rule.failed["b1"]
  to   = module.shipping.aws_cloudwatch_event_rule.problems
}

moved {
  from = aws_cloudwatch_event_target.alert["b1"]
  to   = module.shipping.aws_cloudwatch_event_target.notify
}

moved {
  from = aws_cloudwatch_event_bus.bus["b2"]
  to   = module.billing.aws_cloudwatch_event_bus.this
}

moved {
  from = aws_cloudwatch_event_archive.all["b2"]
  to   = module.billing.aws_cloudwatch_event_archive.this
}

moved {
  from = aws_cloudwatch_event_rule.failed["b2"]
  to   = module.billing.aws_cloudwatch_event_rule.problems
}

moved {
  from = aws_cloudwatch_event_target.alert["b2"]
  to   = module.billing.aws_cloudwatch_event_target.notify
}
