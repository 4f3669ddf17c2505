moved {
  from = aws_iam_user.ci[0]
  to   = module.deployer["web"].aws_iam_user.this
}

moved {
  from = aws_iam_user.ci[1]
  to   = module.deployer["mobile"].aws_iam_user.this
}

moved {
  from = aws_iam_access_key.ci[0]
  to   = module.deployer["web"].aws_iam_access_key.current
}

moved {
  from = aws_iam_access_key.ci[1]
  to   = module.deployer["mobile"].aws_iam_access_key.current
}

moved {
  from = aws_ssm_parameter.ci[0]
  to   = module.deployer["web"].aws_ssm_parameter.secret
}

moved {
  from = aws_ssm_parameter.ci[1]
  to   = module.deployer["mobile"].aws_ssm_parameter.secret
}

moved {
  from = aws_iam_user_policy.ci[0]
  to   = module.deployer["web"].aws_iam_user_policy.upload
}

moved {
  from = aws_iam_user_policy.ci[1]
  to   = module.deployer["mobile"].aws_iam_user_policy.upload
}
