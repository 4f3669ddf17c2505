locals {
  zones = ["us-east-1c", "us-east-1a"]
}

resource "aws_vpc" "main" {
  cidr_block = "10.60.0.0/16"
}

resource "aws_security_group" "admin" {
  name_prefix = "appliance-admin-"
  vpc_id      = aws_vpc.main.id
}

resource "aws_subnet" "appliance" {
  count             = 2
  vpc_id            = aws_vpc.main.id
  availability_zone = local.zones[count.index]
  cidr_block        = cidrsubnet(aws_vpc.main.cidr_block, 8, count.index)
}

resource "aws_network_interface" "management" {
  count       = 2
  subnet_id   = aws_subnet.appliance[count.index].id
  private_ips = [cidrhost(aws_subnet.appliance[count.index].cidr_block, 10)]
}

resource "aws_network_interface" "traffic" {
  count             = 2
  subnet_id         = element(aws_subnet.appliance[*].id, count.index)
  source_dest_check = false
}

resource "aws_network_interface_sg_attachment" "admin" {
  count                = 2
  security_group_id    = aws_security_group.admin.id
  network_interface_id = aws_network_interface.management[count.index].id
}

resource "aws_ebs_volume" "scratch" {
  count             = 2
  availability_zone = local.zones[count.index]
  size              = 50
  type              = "gp2"
}
