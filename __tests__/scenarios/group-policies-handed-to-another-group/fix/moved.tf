moved {
  from = aws_iam_policy.dashboards
  to   = aws_iam_policy.view
}

moved {
  from = aws_iam_group_policy.oncall_logs
  to   = module.observer["respond"].aws_iam_group_policy.logs
}

moved {
  from = aws_iam_group_policy_attachment.oncall_dashboards
  to   = module.observer["respond"].aws_iam_group_policy_attachment.this
}
