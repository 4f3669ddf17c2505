resource "aws_vpc" "app" {
  for_each             = { build = "10.71.0.0/16", legacy = "10.72.0.0/16", shop = "10.73.0.0/16" }
  cidr_block           = each.value
  enable_dns_hostnames = true
}

locals {
  endpoints = {
    "build/logging"  = "logs"
    "shop/logging"   = "logs"
    "shop/messaging" = "sns"
    "shop/tokens"    = "sts"
  }
}

resource "aws_vpc_endpoint" "interface" {
  for_each            = local.endpoints
  vpc_id              = aws_vpc.app[split("/", each.key)[0]].id
  service_name        = "com.amazonaws.us-east-1.${each.value}"
  vpc_endpoint_type   = "Interface"
  private_dns_enabled = true
  tags                = { Name = split("/", each.key)[1], Owner = "network" }
}
