variable "subnet" {}

resource "aws_vpc_ipv4_cidr_block_association" "this" {
  vpc_id     = var.subnet.vpc_id
  cidr_block = "100.64.0.0/16"
}

resource "aws_network_interface" "router" {
  description       = "Pod router"
  subnet_id         = var.subnet.id
  private_ips       = [cidrhost(var.subnet.cidr_block, 10)]
  source_dest_check = false
}
