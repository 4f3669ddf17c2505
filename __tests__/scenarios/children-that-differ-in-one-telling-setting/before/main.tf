resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_dynamodb_table" "flags" {
  name         = "flags"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"
  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_ebs_volume" "a" {
  availability_zone = "us-east-1a"
  size              = 10
  tags              = { Name = "a" }
}

resource "aws_customer_gateway" "office" {
  bgp_asn     = 65001
  ip_address  = "198.51.100.1"
  type        = "ipsec.1"
  device_name = "edge"
}

resource "aws_dynamodb_table_item" "old_checkout" {
  table_name = aws_dynamodb_table.flags.name
  hash_key   = "id"
  item       = jsonencode({ id = { S = "old-checkout" } })
}

resource "aws_ebs_volume" "scratch" {
  availability_zone = "us-east-1a"
  size              = 20
}

resource "aws_acm_certificate" "rsa" {
  domain_name               = "example.com"
  subject_alternative_names = ["shop.example.com"]
  validation_method         = "DNS"
}
