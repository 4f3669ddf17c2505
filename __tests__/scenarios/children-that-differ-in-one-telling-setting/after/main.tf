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

resource "aws_customer_gateway" "plant" {
  bgp_asn     = 65001
  ip_address  = "198.51.100.2"
  type        = "ipsec.1"
  device_name = "edge"
}

resource "aws_dynamodb_table_item" "dark_mode" {
  table_name = aws_dynamodb_table.flags.name
  hash_key   = "id"
  item       = jsonencode({ id = { S = "dark-mode" } })
}

resource "aws_ebs_volume" "ledger" {
  availability_zone = "us-east-1a"
  size              = 500
  encrypted         = true
}
