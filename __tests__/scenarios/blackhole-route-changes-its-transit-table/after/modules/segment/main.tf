variable "name" {}
variable "gateway_id" {}
variable "blocked" {}

resource "aws_ec2_transit_gateway_route_table" "this" {
  transit_gateway_id = var.gateway_id
  tags               = { Name = var.name }
}

resource "aws_ec2_transit_gateway_route" "blackhole" {
  for_each                       = toset(var.blocked)
  transit_gateway_route_table_id = aws_ec2_transit_gateway_route_table.this.id
  destination_cidr_block         = each.key
  blackhole                      = true
}
