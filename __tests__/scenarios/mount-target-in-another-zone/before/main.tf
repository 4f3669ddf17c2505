locals {
  subnets = {
    first  = { cidr = "10.70.1.0/24", zone = "us-east-1a" }
    second = { cidr = "10.70.2.0/24", zone = "us-east-1e" }
  }
}

resource "aws_vpc" "main" {
  cidr_block = "10.70.0.0/16"
}
