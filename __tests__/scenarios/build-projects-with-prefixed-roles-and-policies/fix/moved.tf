moved {
  from = aws_iam_role.fe
  to   = module.build["storefront"].aws_iam_role.this
}

moved {
  from = aws_iam_policy.fe
  to   = module.build["storefront"].aws_iam_policy.sources
}

moved {
  from = aws_iam_role_policy_attachment.fe
  to   = module.build["storefront"].aws_iam_role_policy_attachment.sources
}

moved {
  from = aws_codebuild_project.fe
  to   = module.build["storefront"].aws_codebuild_project.this
}

moved {
  from = aws_iam_role.be
  to   = module.build["checkout"].aws_iam_role.this
}

moved {
  from = aws_iam_policy.be
  to   = module.build["checkout"].aws_iam_policy.sources
}

moved {
  from = aws_iam_role_policy_attachment.be
  to   = module.build["checkout"].aws_iam_role_policy_attachment.sources
}

moved {
  from = aws_codebuild_project.be
  to   = module.build["checkout"].aws_codebuild_project.this
}
