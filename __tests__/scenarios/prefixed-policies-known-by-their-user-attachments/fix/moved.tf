moved {
  from = aws_iam_policy.job[0]
  to   = module.access["svc-thumbnails"].aws_iam_policy.bucket
}

moved {
  from = aws_iam_user_policy_attachment.job[0]
  to   = module.access["svc-thumbnails"].aws_iam_user_policy_attachment.bucket
}

moved {
  from = aws_iam_policy.job[1]
  to   = module.access["svc-invoices"].aws_iam_policy.bucket
}

moved {
  from = aws_iam_user_policy_attachment.job[1]
  to   = module.access["svc-invoices"].aws_iam_user_policy_attachment.bucket
}
