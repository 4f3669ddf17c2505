moved {
  from = aws_kinesis_stream.clicks
  to   = module.feed["clicks"].aws_kinesis_stream.this
}

moved {
  from = aws_kinesis_stream.orders
  to   = module.feed["orders"].aws_kinesis_stream.this
}

moved {
  from = aws_kinesis_stream.returns
  to   = module.feed["returns"].aws_kinesis_stream.this
}

moved {
  from = aws_kinesis_resource_policy.analytics_returns
  to   = module.feed["returns"].aws_kinesis_resource_policy.analytics[0]
}
