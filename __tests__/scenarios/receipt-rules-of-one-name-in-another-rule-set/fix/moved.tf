moved {
  from = aws_ses_receipt_rule_set.support
  to   = module.inbound["support"].aws_ses_receipt_rule_set.this
}

moved {
  from = aws_ses_receipt_rule.support
  to   = module.inbound["support"].aws_ses_receipt_rule.accept
}
