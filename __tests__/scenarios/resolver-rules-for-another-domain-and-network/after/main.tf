resource "aws_vpc" "office" {
  cidr_block = "10.70.0.0/16"
}

resource "aws_vpc" "lab" {
  cidr_block = "10.71.0.0/16"
}

resource "aws_vpc" "kiosk" {
  cidr_block = "10.72.0.0/16"
}

locals {
  networks = { office = aws_vpc.office.id, kiosk = aws_vpc.kiosk.id }
  links = {
    "office/build" = { network = "office", rule = "build" }
    "kiosk/build"  = { network = "kiosk", rule = "build" }
    "office/docs"  = { network = "office", rule = "docs" }
  }
}

resource "aws_route53_resolver_rule" "local" {
  for_each = toset(["build", "docs"])

  domain_name = "${each.key}.corp.example.com"
  rule_type   = "SYSTEM"
  name        = "resolve-locally"
}

resource "aws_route53_resolver_rule_association" "link" {
  for_each = local.links

  resolver_rule_id = aws_route53_resolver_rule.local[each.value.rule].id
  vpc_id           = local.networks[each.value.network]
}
