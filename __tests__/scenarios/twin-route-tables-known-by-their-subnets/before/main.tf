resource "aws_vpc" "main" {
  cidr_block = "10.95.0.0/16"
}

resource "aws_subnet" "tier" {
  for_each   = { batch = 1, cache = 2, web = 3 }
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.95.${each.value}.0/24"
}

locals {
  order = ["web", "batch", "cache"]
}

resource "aws_route_table" "tier" {
  count  = length(local.order)
  vpc_id = aws_vpc.main.id
}

resource "aws_route_table_association" "tier" {
  count          = length(local.order)
  subnet_id      = aws_subnet.tier[local.order[count.index]].id
  route_table_id = aws_route_table.tier[count.index].id
}
