locals {
  office_ranges = ["198.51.100.0/26", "203.0.113.0/26"]
  vendor_ranges = ["203.0.113.0/26", "192.0.2.0/25"]
}

resource "aws_security_group" "proxy" {
  name = "egress-proxy"
}

resource "aws_ec2_managed_prefix_list" "office" {
  name           = "office-networks"
  address_family = "IPv4"
  max_entries    = 10
}

resource "aws_ec2_managed_prefix_list_entry" "office" {
  count          = length(local.office_ranges)
  prefix_list_id = aws_ec2_managed_prefix_list.office.id
  cidr           = local.office_ranges[count.index]
}

resource "aws_vpc_security_group_egress_rule" "to_office" {
  security_group_id = aws_security_group.proxy.id
  prefix_list_id    = aws_ec2_managed_prefix_list.office.id
  ip_protocol       = "tcp"
  from_port         = 443
  to_port           = 443
}

resource "aws_ec2_managed_prefix_list" "vendor" {
  name           = "vendor-networks"
  address_family = "IPv4"
  max_entries    = 10
}

resource "aws_ec2_managed_prefix_list_entry" "vendor" {
  count          = length(local.vendor_ranges)
  prefix_list_id = aws_ec2_managed_prefix_list.vendor.id
  cidr           = local.vendor_ranges[count.index]
}

resource "aws_vpc_security_group_egress_rule" "to_vendor" {
  security_group_id = aws_security_group.proxy.id
  prefix_list_id    = aws_ec2_managed_prefix_list.vendor.id
  ip_protocol       = "tcp"
  from_port         = 443
  to_port           = 443
}
