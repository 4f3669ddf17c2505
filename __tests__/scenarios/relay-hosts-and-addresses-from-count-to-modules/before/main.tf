resource "aws_vpc" "main" {
  cidr_block = "10.90.0.0/16"
}

resource "aws_subnet" "public" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.90.1.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_network_interface" "relay" {
  count       = 2
  subnet_id   = aws_subnet.public.id
  private_ips = [cidrhost(aws_subnet.public.cidr_block, 20 + count.index)]
}

resource "aws_instance" "relay" {
  count         = 2
  ami           = "ami-0a1b2c3d4e5f60718"
  instance_type = "t3.small"

  primary_network_interface {
    network_interface_id = aws_network_interface.relay[count.index].id
  }

  tags = { Role = "relay" }
}

resource "aws_eip" "relay" {
  count             = 2
  domain            = "vpc"
  network_interface = aws_network_interface.relay[count.index].id
  depends_on        = [aws_instance.relay]
}
