moved {
  from = aws_kms_key.data[0]
  to   = module.key["finance"].aws_kms_key.this
}

moved {
  from = aws_kms_alias.data[0]
  to   = module.key["finance"].aws_kms_alias.this
}

moved {
  from = aws_kms_key.data[1]
  to   = module.key["outbound"].aws_kms_key.this
}

moved {
  from = aws_kms_alias.data[1]
  to   = module.key["outbound"].aws_kms_alias.this
}

moved {
  from = aws_kms_key.data[2]
  to   = module.key["archive"].aws_kms_key.this
}

moved {
  from = aws_kms_alias.data[2]
  to   = module.key["archive"].aws_kms_alias.this
}

moved {
  from = aws_kms_grant.billing
  to   = module.key["finance"].aws_kms_grant.this[0]
}
