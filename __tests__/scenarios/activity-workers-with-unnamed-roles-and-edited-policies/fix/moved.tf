moved {
  from = aws_iam_role.worker[0]
  to   = module.activity["refund"].aws_iam_role.task
}

moved {
  from = aws_sfn_activity.step[0]
  to   = module.activity["refund"].aws_sfn_activity.this
}

moved {
  from = aws_iam_role_policy.poll[0]
  to   = module.activity["refund"].aws_iam_role_policy.work
}

moved {
  from = aws_iam_role.worker[1]
  to   = module.activity["dispute"].aws_iam_role.task
}

moved {
  from = aws_sfn_activity.step[1]
  to   = module.activity["dispute"].aws_sfn_activity.this
}

moved {
  from = aws_iam_role_policy.poll[1]
  to   = module.activity["dispute"].aws_iam_role_policy.work
}
