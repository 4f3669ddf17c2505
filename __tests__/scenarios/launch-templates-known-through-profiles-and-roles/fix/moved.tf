moved {
  from = aws_iam_role.small
  to   = module.pool["preview"].aws_iam_role.node
}

moved {
  from = aws_iam_instance_profile.small
  to   = module.pool["preview"].aws_iam_instance_profile.node
}

moved {
  from = aws_launch_template.small
  to   = module.pool["preview"].aws_launch_template.node
}

moved {
  from = aws_iam_role.large
  to   = module.pool["final"].aws_iam_role.node
}

moved {
  from = aws_iam_instance_profile.large
  to   = module.pool["final"].aws_iam_instance_profile.node
}

moved {
  from = aws_launch_template.large
  to   = module.pool["final"].aws_launch_template.node
}
