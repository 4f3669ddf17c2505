moved {
  from = aws_route53_record.germany
  to   = aws_route53_record.geo["de"]
}

moved {
  from = aws_route53_record.france
  to   = aws_route53_record.geo["fr"]
}

moved {
  from = aws_route53_record.mail
  to   = aws_route53_record.mail_host["A"]
}
