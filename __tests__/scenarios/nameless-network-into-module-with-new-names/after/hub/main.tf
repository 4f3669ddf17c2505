resource "aws_vpc" "hub" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_vpc" "spoke" {
  cidr_block = "10.1.0.0/16"
}

resource "aws_subnet" "private" {
  vpc_id            = aws_vpc.hub.id
  cidr_block        = "10.0.1.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_route_table" "private" {
  vpc_id = aws_vpc.hub.id
}

resource "aws_route_table" "isolated" {
  vpc_id = aws_vpc.hub.id
}

resource "aws_vpc_peering_connection" "to_spoke" {
  vpc_id      = aws_vpc.hub.id
  peer_vpc_id = aws_vpc.spoke.id
  auto_accept = true
}

resource "aws_route" "main_peer" {
  route_table_id            = aws_route_table.private.id
  destination_cidr_block    = aws_vpc.spoke.cidr_block
  vpc_peering_connection_id = aws_vpc_peering_connection.to_spoke.id
}

resource "aws_vpc_endpoint" "gateway" {
  for_each        = toset(["s3", "dynamodb"])
  vpc_id          = aws_vpc.hub.id
  service_name    = "com.amazonaws.us-east-1.${each.key}"
  route_table_ids = [aws_route_table.isolated.id]
}

resource "aws_network_interface" "appliance" {
  count     = 2
  subnet_id = aws_subnet.private.id
}

resource "aws_eip" "appliance" {
  count  = 2
  domain = "vpc"
}

resource "aws_eip_association" "appliance" {
  count                = 2
  allocation_id        = aws_eip.appliance[count.index].id
  network_interface_id = aws_network_interface.appliance[count.index].id
}

resource "aws_cloudwatch_log_group" "main_flow" {
  name = "flow"
}

resource "aws_iam_role" "main_flow" {
  name               = "flow"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
}

resource "aws_flow_log" "audit" {
  for_each        = toset(["REJECT"])
  vpc_id          = aws_vpc.hub.id
  traffic_type    = each.key
  log_destination = aws_cloudwatch_log_group.main_flow.arn
  iam_role_arn    = aws_iam_role.main_flow.arn
}

resource "aws_vpc_dhcp_options" "main_d" {
  domain_name         = "corp.internal"
  domain_name_servers = ["AmazonProvidedDNS"]
}

resource "aws_egress_only_internet_gateway" "main_e" {
  vpc_id = aws_vpc.hub.id
}
