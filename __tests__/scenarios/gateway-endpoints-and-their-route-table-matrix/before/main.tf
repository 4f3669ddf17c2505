locals {
  zones    = ["b", "a"]
  services = ["s3", "dynamodb"]
}

resource "aws_vpc" "main" {
  cidr_block = "10.70.0.0/16"
}

resource "aws_route_table" "private" {
  count  = length(local.zones)
  vpc_id = aws_vpc.main.id
  tags   = { Name = "private-${local.zones[count.index]}" }
}

resource "aws_subnet" "private" {
  for_each          = { a = 0, b = 1 }
  vpc_id            = aws_vpc.main.id
  availability_zone = "us-east-1${each.key}"
  cidr_block        = cidrsubnet("10.70.0.0/16", 4, each.value)
}

resource "aws_route_table_association" "private" {
  for_each       = aws_subnet.private
  subnet_id      = each.value.id
  route_table_id = aws_route_table.private[index(local.zones, each.key)].id
}

resource "aws_vpc_endpoint" "gateway" {
  count        = length(local.services)
  vpc_id       = aws_vpc.main.id
  service_name = "com.amazonaws.us-east-1.${local.services[count.index]}"
}

resource "aws_vpc_endpoint_route_table_association" "gateway" {
  count           = length(local.services) * length(local.zones)
  vpc_endpoint_id = aws_vpc_endpoint.gateway[floor(count.index / length(local.zones))].id
  route_table_id  = aws_route_table.private[count.index % length(local.zones)].id
}
