moved {
  from = aws_route53_resolver_rule.build
  to   = aws_route53_resolver_rule.local["build"]
}

moved {
  from = aws_route53_resolver_rule_association.build_office
  to   = aws_route53_resolver_rule_association.link["office/build"]
}
