moved {
  from = aws_iam_openid_connect_provider.ci
  to   = module.federation["pipelines"].aws_iam_openid_connect_provider.this
}

moved {
  from = aws_iam_openid_connect_provider.batch
  to   = module.federation["jobs"].aws_iam_openid_connect_provider.this
}

moved {
  from = aws_iam_role.ci
  to   = module.federation["pipelines"].aws_iam_role.deploy
}

moved {
  from = aws_iam_role.batch
  to   = module.federation["jobs"].aws_iam_role.deploy
}
