moved {
  from = aws_lambda_function.ingest
  to   = module.ingest.aws_lambda_function.this
}

moved {
  from = aws_lambda_function.replay
  to   = module.replay.aws_lambda_function.this
}

moved {
  from = aws_lambda_permission.ingest_sns
  to   = module.ingest.aws_lambda_permission.caller["sns"]
}

moved {
  from = aws_lambda_permission.ingest_s3
  to   = module.ingest.aws_lambda_permission.caller["s3"]
}
