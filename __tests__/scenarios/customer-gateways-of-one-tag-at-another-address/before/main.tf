resource "aws_customer_gateway" "plant" {
  bgp_asn    = 65010
  ip_address = "198.51.100.10"
  type       = "ipsec.1"
  tags       = { Name = "plant" }
}

resource "aws_customer_gateway" "plant_backup" {
  bgp_asn    = 65010
  ip_address = "198.51.100.11"
  type       = "ipsec.1"
  tags       = { Name = "plant" }
}

resource "aws_customer_gateway" "depot" {
  bgp_asn    = 65020
  ip_address = "203.0.113.40"
  type       = "ipsec.1"
  tags       = { Name = "depot" }
}
