variable "service" {}
variable "vpc_id" {}
variable "route_tables" {}

data "aws_region" "current" {}

resource "aws_vpc_endpoint" "this" {
  vpc_id            = var.vpc_id
  service_name      = "com.amazonaws.${data.aws_region.current.region}.${var.service}"
  vpc_endpoint_type = "Gateway"
  tags              = { Name = var.service }
}

resource "aws_vpc_endpoint_route_table_association" "this" {
  for_each        = var.route_tables
  vpc_endpoint_id = aws_vpc_endpoint.this.id
  route_table_id  = each.value
}
