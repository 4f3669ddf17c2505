moved {
  from = aws_route53_record.canary
  to   = aws_route53_record.api["canary"]
}
