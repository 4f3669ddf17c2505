variable "name" {}
variable "subnet_id" {}
variable "private_ip" {}

resource "aws_network_interface" "this" {
  subnet_id   = var.subnet_id
  private_ips = [var.private_ip]
  description = "${var.name} mail"
}

resource "aws_instance" "this" {
  ami           = "ami-0a1b2c3d4e5f60718"
  instance_type = "t3.medium"

  primary_network_interface {
    network_interface_id = aws_network_interface.this.id
  }

  tags = { Role = "relay", Name = "relay-${var.name}" }
}

resource "aws_eip" "this" {
  domain            = "vpc"
  network_interface = aws_network_interface.this.id
  tags              = { Name = "relay-${var.name}" }
  depends_on        = [aws_instance.this]
}
