resource "aws_vpc" "office" {
  cidr_block = "10.70.0.0/16"
}

resource "aws_vpc" "lab" {
  cidr_block = "10.71.0.0/16"
}

resource "aws_vpc" "kiosk" {
  cidr_block = "10.72.0.0/16"
}

resource "aws_route53_resolver_rule" "build" {
  domain_name = "build.corp.example.com"
  rule_type   = "SYSTEM"
  name        = "resolve-locally"
}

resource "aws_route53_resolver_rule" "wiki" {
  domain_name = "wiki.corp.example.com"
  rule_type   = "SYSTEM"
  name        = "resolve-locally"
}

resource "aws_route53_resolver_rule_association" "build_office" {
  resolver_rule_id = aws_route53_resolver_rule.build.id
  vpc_id           = aws_vpc.office.id
}

resource "aws_route53_resolver_rule_association" "build_lab" {
  resolver_rule_id = aws_route53_resolver_rule.build.id
  vpc_id           = aws_vpc.lab.id
}

resource "aws_route53_resolver_rule_association" "wiki_office" {
  resolver_rule_id = aws_route53_resolver_rule.wiki.id
  vpc_id           = aws_vpc.office.id
}
