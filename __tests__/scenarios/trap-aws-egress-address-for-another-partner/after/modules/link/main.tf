variable "partner" {}
variable "cidr" {}
variable "vpc_id" {}

resource "aws_eip" "egress" {
  domain = "vpc"
  tags   = { Partner = var.partner }
}

resource "aws_security_group" "link" {
  name   = "link-${var.partner}"
  vpc_id = var.vpc_id
}

resource "aws_vpc_security_group_egress_rule" "sftp" {
  security_group_id = aws_security_group.link.id
  ip_protocol       = "tcp"
  from_port         = 22
  to_port           = 22
  cidr_ipv4         = var.cidr
}

resource "aws_ssm_parameter" "address" {
  name  = "/partners/${var.partner}/egress-ip"
  type  = "String"
  value = aws_eip.egress.public_ip
}
