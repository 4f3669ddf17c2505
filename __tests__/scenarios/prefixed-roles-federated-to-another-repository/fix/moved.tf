moved {
  from = aws_iam_role.deploy[0]
  to   = module.pipeline["harbour/storefront"].aws_iam_role.this
}

moved {
  from = aws_iam_role_policy_attachments_exclusive.deploy[0]
  to   = module.pipeline["harbour/storefront"].aws_iam_role_policy_attachments_exclusive.this
}

moved {
  from = aws_iam_role.deploy[2]
  to   = module.pipeline["harbour/api"].aws_iam_role.this
}

moved {
  from = aws_iam_role_policy_attachments_exclusive.deploy[2]
  to   = module.pipeline["harbour/api"].aws_iam_role_policy_attachments_exclusive.this
}
