moved {
  from = aws_kms_key.logs[0]
  to   = module.key["traffic"].aws_kms_key.this
}

moved {
  from = aws_kms_key_policy.logs[0]
  to   = module.key["traffic"].aws_kms_key_policy.this
}

moved {
  from = aws_kms_key.logs[1]
  to   = module.key["audit"].aws_kms_key.this
}

moved {
  from = aws_kms_key_policy.logs[1]
  to   = module.key["audit"].aws_kms_key_policy.this
}

moved {
  from = aws_cloudwatch_log_group.sessions
  to   = aws_cloudwatch_log_group.encrypted["/bastion/sessions"]
}

moved {
  from = aws_cloudwatch_log_group.access
  to   = aws_cloudwatch_log_group.encrypted["/gateway/access"]
}
