variable "zone" {}
variable "cidr" {}
variable "vpc_id" {}
variable "admin_group_id" {}

resource "aws_subnet" "this" {
  vpc_id            = var.vpc_id
  availability_zone = var.zone
  cidr_block        = var.cidr
}

resource "aws_network_interface" "eth0" {
  description = "Management in ${var.zone}"
  subnet_id   = aws_subnet.this.id
  private_ips = [cidrhost(var.cidr, 10)]
  tags        = { Zone = var.zone }
}

resource "aws_network_interface" "eth1" {
  description       = "Traffic in ${var.zone}"
  subnet_id         = aws_subnet.this.id
  source_dest_check = false
  tags              = { Zone = var.zone }
}

resource "aws_network_interface_sg_attachment" "eth0" {
  security_group_id    = var.admin_group_id
  network_interface_id = aws_network_interface.eth0.id
}

resource "aws_ebs_volume" "this" {
  availability_zone = aws_subnet.this.availability_zone
  size              = 120
  type              = "gp3"
  tags              = { Zone = var.zone }
}
