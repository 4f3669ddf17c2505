resource "aws_vpc" "main" {
  cidr_block = "10.70.0.0/16"
}

resource "aws_route_table" "zonal" {
  for_each = toset(["a", "b"])
  vpc_id   = aws_vpc.main.id
  tags     = { Name = "private-${each.key}" }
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
  route_table_id = aws_route_table.zonal[each.key].id
}

module "endpoint" {
  source       = "./modules/gateway-endpoint"
  for_each     = toset(["dynamodb", "s3"])
  service      = each.key
  vpc_id       = aws_vpc.main.id
  route_tables = { for zone, table in aws_route_table.zonal : "us-east-1${zone}" => table.id }
}
