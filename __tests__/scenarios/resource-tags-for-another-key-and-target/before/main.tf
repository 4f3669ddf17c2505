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

resource "aws_ec2_tag" "admin_cost" {
  resource_id = aws_network_interface.port["admin"].id
  key         = "CostCentre"
  value       = "1100"
}

resource "aws_ec2_tag" "data_cost" {
  resource_id = aws_network_interface.port["data"].id
  key         = "CostCentre"
  value       = "2200"
}

resource "aws_ec2_tag" "admin_scan" {
  resource_id = aws_network_interface.port["admin"].id
  key         = "Scan"
  value       = "weekly"
}

resource "aws_ec2_tag" "data_owner" {
  resource_id = aws_network_interface.port["data"].id
  key         = "Owner"
  value       = "storage"
}
