moved {
  from = aws_config_aggregate_authorization.security
  to   = aws_config_aggregate_authorization.collector["soc"]
}

moved {
  from = aws_config_configuration_aggregator.main
  to   = aws_config_configuration_aggregator.workloads
}
