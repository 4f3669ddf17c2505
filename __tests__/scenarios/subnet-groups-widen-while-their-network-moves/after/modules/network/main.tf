variable "zones" {}

resource "aws_vpc" "this" {
  cidr_block = "10.90.0.0/16"
  tags       = { Name = "orders" }
}

resource "aws_subnet" "zone" {
  for_each          = var.zones
  vpc_id            = aws_vpc.this.id
  cidr_block        = cidrsubnet(aws_vpc.this.cidr_block, 8, each.value)
  availability_zone = "us-east-1${each.key}"
}

output "subnet_ids" {
  value = [for subnet in aws_subnet.zone : subnet.id]
}
