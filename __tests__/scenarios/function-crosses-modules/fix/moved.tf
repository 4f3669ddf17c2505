moved {
  from = module.ingest.aws_iam_role.resize
  to   = aws_iam_role.functions
}

moved {
  from = module.ingest.aws_lambda_function.resize
  to   = module.media.aws_lambda_function.thumbnail
}

moved {
  from = module.ingest.aws_lambda_alias.resize
  to   = module.media.aws_lambda_alias.thumbnail
}

moved {
  from = module.ingest.aws_lambda_permission.resize
  to   = module.media.aws_lambda_permission.thumbnail
}
