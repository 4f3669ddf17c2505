locals {
  zones = ["c", "a", "b"]
}

resource "aws_vpc" "main" {
  cidr_block = "10.60.0.0/16"
}

resource "aws_subnet" "public" {
  for_each = toset(local.zones)

  vpc_id            = aws_vpc.main.id
  cidr_block        = cidrsubnet("10.60.0.0/16", 8, index(local.zones, each.key))
  availability_zone = "us-east-1${each.key}"
}

resource "aws_eip" "nat" {
  count = length(local.zones)

  domain = "vpc"
}

resource "aws_nat_gateway" "nat" {
  count = length(local.zones)

  allocation_id = element(aws_eip.nat[*].id, count.index)
  subnet_id     = aws_subnet.public[local.zones[count.index]].id
}
