variable "vpc_id" {}
variable "tags" {}

resource "aws_vpn_gateway" "this" {
  amazon_side_asn = "64512"
  tags            = var.tags
}

resource "aws_vpn_gateway_attachment" "this" {
  vpc_id         = var.vpc_id
  vpn_gateway_id = aws_vpn_gateway.this.id
}
