moved {
  from = aws_network_acl_rule.this["100"]
  to   = aws_network_acl_rule.this["https-in"]
}
