moved {
  from = aws_ses_domain_identity.sender[0]
  to   = module.sender["marketing"].aws_ses_domain_identity.this
}

moved {
  from = aws_ses_domain_dkim.sender[0]
  to   = module.sender["marketing"].aws_ses_domain_dkim.signing
}

moved {
  from = aws_ses_domain_mail_from.sender[0]
  to   = module.sender["marketing"].aws_ses_domain_mail_from.bounces
}

moved {
  from = aws_ses_domain_identity.sender[1]
  to   = module.sender["transactional"].aws_ses_domain_identity.this
}

moved {
  from = aws_ses_domain_dkim.sender[1]
  to   = module.sender["transactional"].aws_ses_domain_dkim.signing
}

moved {
  from = aws_ses_domain_mail_from.sender[1]
  to   = module.sender["transactional"].aws_ses_domain_mail_from.bounces
}

moved {
  from = aws_ses_template.hello
  to   = aws_ses_template.message["signup"]
}
