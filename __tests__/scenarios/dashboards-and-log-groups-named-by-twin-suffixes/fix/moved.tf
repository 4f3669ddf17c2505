moved {
  from = random_id.search
  to   = module.service[0].random_id.suffix
}

moved {
  from = aws_cloudwatch_log_group.search
  to   = module.service[0].module.telemetry.aws_cloudwatch_log_group.this
}

moved {
  from = aws_cloudwatch_dashboard.search
  to   = module.service[0].module.telemetry.aws_cloudwatch_dashboard.this
}

moved {
  from = aws_ssm_parameter.search_logs
  to   = module.service[0].aws_ssm_parameter.logs
}

moved {
  from = random_id.cart
  to   = module.service[1].random_id.suffix
}

moved {
  from = aws_cloudwatch_log_group.cart
  to   = module.service[1].module.telemetry.aws_cloudwatch_log_group.this
}

moved {
  from = aws_cloudwatch_dashboard.cart
  to   = module.service[1].module.telemetry.aws_cloudwatch_dashboard.this
}

moved {
  from = aws_ssm_parameter.cart_logs
  to   = module.service[1].aws_ssm_parameter.logs
}
