variable "name" {}
variable "asn" {}
variable "routers" {}

resource "aws_customer_gateway" "router" {
  for_each   = var.routers
  bgp_asn    = var.asn
  ip_address = each.value
  type       = "ipsec.1"
  tags       = { Name = length(var.routers) > 1 ? "${var.name}-${each.key}" : var.name }
}
