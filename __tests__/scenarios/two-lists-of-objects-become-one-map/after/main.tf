locals {
  inbound = [
    { name = "ssh", number = 100, from = 22, to = 22 },
    { name = "https", number = 110, from = 443, to = 443 },
    { name = "ephemeral", number = 120, from = 1024, to = 65535 },
  ]
  outbound = [
    { name = "ephemeral", number = 120, from = 1024, to = 65535 },
    { name = "https", number = 110, from = 443, to = 443 },
  ]
  rules = merge(
    { for rule in local.inbound : "in-${rule.name}" => merge(rule, { egress = false }) },
    { for rule in local.outbound : "out-${rule.name}" => merge(rule, { egress = true }) },
  )
}

resource "aws_vpc" "main" {
  cidr_block = "10.20.0.0/16"
}

resource "aws_network_acl" "private" {
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl_rule" "this" {
  for_each = local.rules

  network_acl_id = aws_network_acl.private.id
  egress         = each.value.egress
  rule_number    = each.value.number
  rule_action    = "allow"
  protocol       = "tcp"
  cidr_block     = "10.0.0.0/8"
  from_port      = each.value.from
  to_port        = each.value.to
}
