moved {
  from = aws_launch_template.runner
  to   = module.ci.aws_launch_template.this
}

moved {
  from = aws_glue_connection.metrics
  to   = module.ci.aws_glue_connection.this
}

moved {
  from = aws_cloudwatch_event_rule.ping
  to   = module.ci.aws_cloudwatch_event_rule.heartbeat
}

moved {
  from = aws_sns_topic.ping
  to   = module.ci.aws_sns_topic.heartbeat
}

moved {
  from = aws_cloudwatch_event_target.ping
  to   = module.ci.aws_cloudwatch_event_target.heartbeat
}
