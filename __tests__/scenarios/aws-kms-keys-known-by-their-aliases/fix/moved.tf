moved {
  from = aws_kms_key.key1
  to   = module.key["payments"].aws_kms_key.this
}

moved {
  from = aws_kms_key.key2
  to   = module.key["audit"].aws_kms_key.this
}

moved {
  from = aws_kms_alias.alias1
  to   = module.key["payments"].aws_kms_alias.this
}

moved {
  from = aws_kms_alias.alias2
  to   = module.key["audit"].aws_kms_alias.this
}
