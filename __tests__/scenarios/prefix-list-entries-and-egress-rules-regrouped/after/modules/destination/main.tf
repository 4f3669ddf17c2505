variable "name" {}
variable "sites" {}
variable "security_group_id" {}

resource "aws_ec2_managed_prefix_list" "this" {
  name           = var.name
  address_family = "IPv4"
  max_entries    = 10
  tags           = { Purpose = "egress" }
}

resource "aws_ec2_managed_prefix_list_entry" "site" {
  for_each       = var.sites
  prefix_list_id = aws_ec2_managed_prefix_list.this.id
  cidr           = each.value
}

resource "aws_vpc_security_group_egress_rule" "https" {
  description       = "HTTPS to ${var.name}"
  security_group_id = var.security_group_id
  prefix_list_id    = aws_ec2_managed_prefix_list.this.id
  ip_protocol       = "tcp"
  from_port         = 443
  to_port           = 443
}
