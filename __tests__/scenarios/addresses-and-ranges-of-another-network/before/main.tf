resource "aws_vpc" "net" {
  for_each   = toset(["prod", "lab", "test"])
  cidr_block = "10.0.0.0/16"
  tags       = { Name = each.key }
}

resource "aws_subnet" "transit" {
  for_each          = aws_vpc.net
  vpc_id            = each.value.id
  cidr_block        = "10.0.0.0/28"
  availability_zone = "us-east-1a"
}

locals {
  routed = ["lab", "prod"]
}

resource "aws_vpc_ipv4_cidr_block_association" "pods" {
  count      = length(local.routed)
  vpc_id     = aws_vpc.net[local.routed[count.index]].id
  cidr_block = "100.64.0.0/16"
}

resource "aws_network_interface" "router" {
  count             = length(local.routed)
  subnet_id         = aws_subnet.transit[local.routed[count.index]].id
  private_ips       = ["10.0.0.10"]
  source_dest_check = false
}
