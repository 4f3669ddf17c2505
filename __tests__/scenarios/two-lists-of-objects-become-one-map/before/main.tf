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
}

resource "aws_vpc" "main" {
  cidr_block = "10.20.0.0/16"
}

resource "aws_network_acl" "acl" {
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl_rule" "inbound" {
  count = length(local.inbound)

  network_acl_id = aws_network_acl.acl.id
  rule_number    = local.inbound[count.index].number
  rule_action    = "allow"
  protocol       = "tcp"
  cidr_block     = "10.0.0.0/8"
  from_port      = local.inbound[count.index].from
  to_port        = local.inbound[count.index].to
}

resource "aws_network_acl_rule" "outbound" {
  count = length(local.outbound)

  network_acl_id = aws_network_acl.acl.id
  egress         = true
  rule_number    = local.outbound[count.index].number
  rule_action    = "allow"
  protocol       = "tcp"
  cidr_block     = "10.0.0.0/8"
  from_port      = local.outbound[count.index].from
  to_port        = local.outbound[count.index].to
}
