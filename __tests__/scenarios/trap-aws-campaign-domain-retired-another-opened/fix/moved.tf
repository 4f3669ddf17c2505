moved {
  from = aws_route53_zone.main
  to   = aws_route53_zone.company
}
