variable "requester" {}
variable "accepter" {}

resource "aws_vpc_peering_connection" "this" {
  vpc_id      = var.requester.id
  peer_vpc_id = var.accepter.id
  auto_accept = true
}

resource "aws_route" "this" {
  for_each = {
    forward = { table = var.requester.table, cidr = var.accepter.cidr }
    reverse = { table = var.accepter.table, cidr = var.requester.cidr }
  }
  route_table_id            = each.value.table
  destination_cidr_block    = each.value.cidr
  vpc_peering_connection_id = aws_vpc_peering_connection.this.id
}
