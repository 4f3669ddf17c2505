locals {
  groups = yamldecode(file("${path.root}/groups.yaml"))
}
resource "aws_vpc" "net" {
  for_each   = { shop = "10.1.0.0/16", billing = "10.2.0.0/16" }
  cidr_block = each.value
}

resource "aws_security_group" "this" {
  for_each = local.groups
  name     = each.value.name
  vpc_id   = aws_vpc.net[each.value.vpc].id
}

resource "aws_route_table" "this" {
  for_each = local.groups
  vpc_id   = aws_vpc.net[each.value.vpc].id
  tags     = { Name = each.value.name }
}
