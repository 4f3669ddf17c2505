moved {
  from = aws_route53_health_check.web[0]
  to   = module.site["virginia"].aws_route53_health_check.probe["https"]
}

moved {
  from = aws_route53_health_check.mail[0]
  to   = module.site["virginia"].aws_route53_health_check.probe["submission"]
}

moved {
  from = aws_route53_health_check.site_up[0]
  to   = module.site["virginia"].aws_route53_health_check.all
}

moved {
  from = aws_route53_health_check.web[1]
  to   = module.site["oregon"].aws_route53_health_check.probe["https"]
}

moved {
  from = aws_route53_health_check.mail[1]
  to   = module.site["oregon"].aws_route53_health_check.probe["submission"]
}

moved {
  from = aws_route53_health_check.site_up[1]
  to   = module.site["oregon"].aws_route53_health_check.all
}
