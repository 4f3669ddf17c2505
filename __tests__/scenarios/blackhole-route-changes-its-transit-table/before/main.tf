resource "aws_ec2_transit_gateway" "core" {
  description = "core"
}

resource "aws_ec2_transit_gateway_route_table" "prod" {
  transit_gateway_id = aws_ec2_transit_gateway.core.id
  tags               = { Name = "production" }
}

resource "aws_ec2_transit_gateway_route" "prod_drop" {
  for_each                       = toset(["10.99.0.0/16", "172.20.0.0/16"])
  transit_gateway_route_table_id = aws_ec2_transit_gateway_route_table.prod.id
  destination_cidr_block         = each.key
  blackhole                      = true
}

resource "aws_ec2_transit_gateway_route_table" "dev" {
  transit_gateway_id = aws_ec2_transit_gateway.core.id
  tags               = { Name = "sandbox" }
}

resource "aws_ec2_transit_gateway_route" "dev_drop" {
  for_each                       = toset(["10.99.0.0/16"])
  transit_gateway_route_table_id = aws_ec2_transit_gateway_route_table.dev.id
  destination_cidr_block         = each.key
  blackhole                      = true
}
