resource "aws_subnet" "all" {
  count             = 4
  vpc_id            = aws_vpc.main.id
  cidr_block        = cidrsubnet(aws_vpc.main.cidr_block, 8, count.index)
  availability_zone = element(["us-east-1a", "us-east-1b"], count.index)
}

# The first is public, the second private.
resource "aws_route_table" "all" {
  count  = 2
  vpc_id = aws_vpc.main.id
}

resource "aws_route" "default" {
  route_table_id         = aws_route_table.all[0].id
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = aws_internet_gateway.main.id
}

resource "aws_route_table_association" "all" {
  count          = 4
  subnet_id      = aws_subnet.all[count.index].id
  route_table_id = aws_route_table.all[floor(count.index / 2)].id
}
