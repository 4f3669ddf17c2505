locals {
  cidrs = { shared = "10.10.0.0/16", app = "10.20.0.0/16", data = "10.30.0.0/16", ml = "10.40.0.0/16" }
}

resource "aws_vpc" "this" {
  for_each   = local.cidrs
  cidr_block = each.value
}

resource "aws_route_table" "private" {
  for_each = local.cidrs
  vpc_id   = aws_vpc.this[each.key].id
}

locals {
  spokes = ["data", "app"]
}

resource "aws_vpc_peering_connection" "spoke" {
  count       = length(local.spokes)
  vpc_id      = aws_vpc.this["shared"].id
  peer_vpc_id = aws_vpc.this[local.spokes[count.index]].id
  auto_accept = true
}

resource "aws_route" "to_spoke" {
  count                     = length(local.spokes)
  route_table_id            = aws_route_table.private["shared"].id
  destination_cidr_block    = local.cidrs[local.spokes[count.index]]
  vpc_peering_connection_id = aws_vpc_peering_connection.spoke[count.index].id
}

resource "aws_route" "to_hub" {
  count                     = length(local.spokes)
  route_table_id            = aws_route_table.private[local.spokes[count.index]].id
  destination_cidr_block    = local.cidrs.shared
  vpc_peering_connection_id = aws_vpc_peering_connection.spoke[count.index].id
}
