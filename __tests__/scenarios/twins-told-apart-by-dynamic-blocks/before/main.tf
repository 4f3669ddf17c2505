resource "aws_vpc" "main" {
  cidr_block = "10.30.0.0/16"
}

resource "aws_subnet" "edge" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.30.0.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_network_interface" "one" {
  subnet_id = aws_subnet.edge.id
}

resource "aws_network_interface" "two" {
  subnet_id = aws_subnet.edge.id
}

resource "aws_route_table" "office" {
  vpc_id = aws_vpc.main.id
  tags   = { Name = "office" }

  dynamic "route" {
    for_each = ["172.16.0.0/16", "172.17.0.0/16"]
    content {
      cidr_block           = route.value
      network_interface_id = aws_network_interface.one.id
    }
  }
}

resource "aws_route_table" "workloads" {
  vpc_id = aws_vpc.main.id
  tags   = { Name = "workloads" }

  dynamic "route" {
    for_each = { "0.0.0.0/0" = aws_network_interface.two.id }
    iterator = hop
    content {
      cidr_block           = hop.key
      network_interface_id = hop.value
    }
  }
}
