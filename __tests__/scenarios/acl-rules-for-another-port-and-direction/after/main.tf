locals {
  rules = {
    "https-in"    = { number = 100, port = 443, egress = false }
    "postgres-in" = { number = 115, port = 5432, egress = false }
    "smtp-out"    = { number = 120, port = 587, egress = true }
  }
}

resource "aws_vpc" "main" {
  cidr_block = "10.80.0.0/16"
}

resource "aws_network_acl" "data" {
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl_rule" "this" {
  for_each = local.rules

  network_acl_id = aws_network_acl.data.id
  rule_number    = each.value.number
  egress         = each.value.egress
  rule_action    = "allow"
  protocol       = "6"
  cidr_block     = "10.0.0.0/8"
  from_port      = each.value.port
  to_port        = each.value.port
}
