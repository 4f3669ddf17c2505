locals {
  rules = [[0, 100, false, 443], [0, 100, true, 443], [1, 100, false, 5432], [1, 100, true, 443]]
}

resource "aws_network_acl" "tier" {
  count  = 2
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl_rule" "all" {
  count          = length(local.rules)
  network_acl_id = aws_network_acl.tier[local.rules[count.index][0]].id
  rule_number    = local.rules[count.index][1]
  egress         = local.rules[count.index][2]
  protocol       = "tcp"
  rule_action    = "allow"
  cidr_block     = "10.0.0.0/8"
  from_port      = local.rules[count.index][3]
  to_port        = local.rules[count.index][3]
}
