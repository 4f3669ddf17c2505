variable "cidr" {}
variable "tags" {}

resource "aws_vpc" "this" {
  cidr_block = var.cidr
  tags       = var.tags
}

resource "aws_vpc_dhcp_options" "corp" {
  domain_name         = "corp.example.com"
  domain_name_servers = [for host in [10, 11] : cidrhost("10.0.0.0/24", host)]
  tags                = var.tags
}

resource "aws_vpc_dhcp_options_association" "corp" {
  vpc_id          = aws_vpc.this.id
  dhcp_options_id = aws_vpc_dhcp_options.corp.id
}

module "vpn" {
  source = "../vpn"
  vpc_id = aws_vpc.this.id
  tags   = var.tags
}
