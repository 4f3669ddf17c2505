moved {
  from = aws_ec2_managed_prefix_list.office
  to   = module.destination["internal"].aws_ec2_managed_prefix_list.this
}

moved {
  from = aws_vpc_security_group_egress_rule.to_office
  to   = module.destination["internal"].aws_vpc_security_group_egress_rule.https
}

moved {
  from = aws_ec2_managed_prefix_list_entry.office[0]
  to   = module.destination["internal"].aws_ec2_managed_prefix_list_entry.site["main"]
}

moved {
  from = aws_ec2_managed_prefix_list_entry.office[1]
  to   = module.destination["internal"].aws_ec2_managed_prefix_list_entry.site["annex"]
}

moved {
  from = aws_ec2_managed_prefix_list.vendor
  to   = module.destination["external"].aws_ec2_managed_prefix_list.this
}

moved {
  from = aws_vpc_security_group_egress_rule.to_vendor
  to   = module.destination["external"].aws_vpc_security_group_egress_rule.https
}

moved {
  from = aws_ec2_managed_prefix_list_entry.vendor[0]
  to   = module.destination["external"].aws_ec2_managed_prefix_list_entry.site["shared-annex"]
}

moved {
  from = aws_ec2_managed_prefix_list_entry.vendor[1]
  to   = module.destination["external"].aws_ec2_managed_prefix_list_entry.site["payroll"]
}
