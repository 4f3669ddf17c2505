moved {
  from = random_id.suffix[0]
  to   = module.uploads.random_id.token
}

moved {
  from = aws_efs_file_system.share[0]
  to   = module.uploads.aws_efs_file_system.this
}

moved {
  from = aws_efs_file_system_policy.share[0]
  to   = module.uploads.aws_efs_file_system_policy.this
}

moved {
  from = random_id.suffix[1]
  to   = module.reports.random_id.token
}

moved {
  from = aws_efs_file_system.share[1]
  to   = module.reports.aws_efs_file_system.this
}

moved {
  from = aws_efs_file_system_policy.share[1]
  to   = module.reports.aws_efs_file_system_policy.this
}
