resource "aws_vpc" "app" {
  for_each             = { build = "10.71.0.0/16", legacy = "10.72.0.0/16", shop = "10.73.0.0/16" }
  cidr_block           = each.value
  enable_dns_hostnames = true
}

resource "aws_vpc_endpoint" "shop_logs" {
  vpc_id            = aws_vpc.app["shop"].id
  service_name      = "com.amazonaws.us-east-1.logs"
  vpc_endpoint_type = "Interface"
  tags              = { Name = "logging" }
}

resource "aws_vpc_endpoint" "shop_sts" {
  vpc_id            = aws_vpc.app["shop"].id
  service_name      = "com.amazonaws.us-east-1.sts"
  vpc_endpoint_type = "Interface"
  tags              = { Name = "tokens" }
}

resource "aws_vpc_endpoint" "shop_sqs" {
  vpc_id            = aws_vpc.app["shop"].id
  service_name      = "com.amazonaws.us-east-1.sqs"
  vpc_endpoint_type = "Interface"
  tags              = { Name = "messaging" }
}

resource "aws_vpc_endpoint" "legacy_logs" {
  vpc_id            = aws_vpc.app["legacy"].id
  service_name      = "com.amazonaws.us-east-1.logs"
  vpc_endpoint_type = "Interface"
  tags              = { Name = "logging" }
}
