moved {
  from = aws_cloudwatch_event_bus.ord
  to   = module.domain["orders"].aws_cloudwatch_event_bus.this
}

moved {
  from = aws_sns_topic.ord_alerts
  to   = module.domain["orders"].aws_sns_topic.failures
}

moved {
  from = aws_cloudwatch_log_group.ord_trail
  to   = module.domain["orders"].aws_cloudwatch_log_group.events
}

moved {
  from = aws_cloudwatch_event_rule.ord_failed
  to   = module.domain["orders"].module.failures.aws_cloudwatch_event_rule.this
}

moved {
  from = aws_cloudwatch_event_target.ord_notify
  to   = module.domain["orders"].module.failures.aws_cloudwatch_event_target.this["pager"]
}

moved {
  from = aws_cloudwatch_event_target.ord_log
  to   = module.domain["orders"].module.failures.aws_cloudwatch_event_target.this["archive"]
}

moved {
  from = aws_cloudwatch_event_bus.pay
  to   = module.domain["payments"].aws_cloudwatch_event_bus.this
}

moved {
  from = aws_sns_topic.pay_alerts
  to   = module.domain["payments"].aws_sns_topic.failures
}

moved {
  from = aws_cloudwatch_log_group.pay_trail
  to   = module.domain["payments"].aws_cloudwatch_log_group.events
}

moved {
  from = aws_cloudwatch_event_rule.pay_failed
  to   = module.domain["payments"].module.failures.aws_cloudwatch_event_rule.this
}

moved {
  from = aws_cloudwatch_event_target.pay_notify
  to   = module.domain["payments"].module.failures.aws_cloudwatch_event_target.this["pager"]
}

moved {
  from = aws_cloudwatch_event_target.pay_log
  to   = module.domain["payments"].module.failures.aws_cloudwatch_event_target.this["archive"]
}
