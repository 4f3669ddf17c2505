moved {
  from = aws_network_acl.tier[0]
  to   = aws_network_acl.edge
}

moved {
  from = aws_network_acl.tier[1]
  to   = aws_network_acl.data
}

moved {
  from = aws_network_acl_rule.all[0]
  to   = aws_network_acl_rule.inbound["edge"]
}

moved {
  from = aws_network_acl_rule.all[2]
  to   = aws_network_acl_rule.inbound["data"]
}

moved {
  from = aws_network_acl_rule.all[1]
  to   = aws_network_acl_rule.outbound["edge"]
}

moved {
  from = aws_network_acl_rule.all[3]
  to   = aws_network_acl_rule.outbound["data"]
}
