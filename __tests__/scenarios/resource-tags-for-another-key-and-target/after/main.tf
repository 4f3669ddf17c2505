resource "aws_vpc" "main" {
  cidr_block = "10.81.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.81.1.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_network_interface" "port" {
  for_each    = { admin = 10, data = 11, sync = 12 }
  subnet_id   = aws_subnet.app.id
  private_ips = ["10.81.1.${each.value}"]
  lifecycle {
    ignore_changes = [tags, tags_all]
  }
}

locals {
  tags = [
    { port = "admin", key = "CostCentre", value = "2200" },
    { port = "data", key = "CostCentre", value = "3300" },
    { port = "sync", key = "Scan", value = "weekly" },
    { port = "data", key = "Escalation", value = "storage" },
  ]
}

resource "aws_ec2_tag" "port" {
  for_each    = { for tag in local.tags : "${tag.port}:${tag.key}" => tag }
  resource_id = aws_network_interface.port[each.value.port].id
  key         = each.value.key
  value       = each.value.value
}
