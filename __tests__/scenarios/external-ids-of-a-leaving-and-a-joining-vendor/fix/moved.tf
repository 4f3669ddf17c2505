moved {
  from = random_uuid.scanner
  to   = module.vendor["410000000001"].random_uuid.external_id
}

moved {
  from = aws_iam_role.scanner
  to   = module.vendor["410000000001"].aws_iam_role.this
}

moved {
  from = aws_iam_role_policy.scanner
  to   = module.vendor["410000000001"].aws_iam_role_policy.inventory
}

moved {
  from = random_uuid.uptime
  to   = module.vendor["410000000003"].random_uuid.external_id
}

moved {
  from = aws_iam_role.uptime
  to   = module.vendor["410000000003"].aws_iam_role.this
}

moved {
  from = aws_iam_role_policy.uptime
  to   = module.vendor["410000000003"].aws_iam_role_policy.inventory
}
