locals {
  acls = {
    data = {
      id   = aws_network_acl.data.id
      port = 5432
    }
    edge = {
      id   = aws_network_acl.edge.id
      port = 443
    }
  }
}

resource "aws_network_acl" "data" {
  vpc_id = aws_vpc.main.id
  tags = {
    Name = "data"
  }
}

resource "aws_network_acl" "edge" {
  vpc_id = aws_vpc.main.id
  tags = {
    Name = "edge"
  }
}

resource "aws_network_acl_rule" "inbound" {
  for_each       = local.acls
  network_acl_id = each.value.id
  rule_number    = 100
  protocol       = "tcp"
  rule_action    = "allow"
  cidr_block     = "10.0.0.0/8"
  from_port      = each.value.port
  to_port        = each.value.port
}

resource "aws_network_acl_rule" "outbound" {
  for_each       = local.acls
  network_acl_id = each.value.id
  rule_number    = 100
  egress         = true
  protocol       = "tcp"
  rule_action    = "allow"
  cidr_block     = "10.0.0.0/8"
  from_port      = 443
  to_port        = 443
}
