resource "aws_vpc" "hq" {
  cidr_block = "10.41.0.0/16"
}

resource "aws_vpc_dhcp_options" "hq" {
  domain_name         = "corp.example.com"
  domain_name_servers = ["10.0.0.10", "10.0.0.11"]
}

resource "aws_vpc_dhcp_options_association" "hq" {
  vpc_id          = aws_vpc.hq.id
  dhcp_options_id = aws_vpc_dhcp_options.hq.id
}

resource "aws_vpn_gateway" "hq" {
  amazon_side_asn = 64512
}

resource "aws_vpn_gateway_attachment" "hq" {
  vpc_id         = aws_vpc.hq.id
  vpn_gateway_id = aws_vpn_gateway.hq.id
}

resource "aws_vpc" "branch" {
  cidr_block = "10.40.0.0/16"
}

resource "aws_vpc_dhcp_options" "branch" {
  domain_name         = "corp.example.com"
  domain_name_servers = ["10.0.0.10", "10.0.0.11"]
}

resource "aws_vpc_dhcp_options_association" "branch" {
  vpc_id          = aws_vpc.branch.id
  dhcp_options_id = aws_vpc_dhcp_options.branch.id
}

resource "aws_vpn_gateway" "branch" {
  amazon_side_asn = 64512
}

resource "aws_vpn_gateway_attachment" "branch" {
  vpc_id         = aws_vpc.branch.id
  vpn_gateway_id = aws_vpn_gateway.branch.id
}
