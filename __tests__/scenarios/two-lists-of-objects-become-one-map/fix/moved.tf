moved {
  from = aws_network_acl.acl
  to   = aws_network_acl.private
}

moved {
  from = aws_network_acl_rule.inbound[0]
  to   = aws_network_acl_rule.this["in-ssh"]
}

moved {
  from = aws_network_acl_rule.inbound[1]
  to   = aws_network_acl_rule.this["in-https"]
}

moved {
  from = aws_network_acl_rule.inbound[2]
  to   = aws_network_acl_rule.this["in-ephemeral"]
}

moved {
  from = aws_network_acl_rule.outbound[0]
  to   = aws_network_acl_rule.this["out-ephemeral"]
}

moved {
  from = aws_network_acl_rule.outbound[1]
  to   = aws_network_acl_rule.this["out-https"]
}
