resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_eip" "nat" {
  domain = "vpc"
}

resource "aws_subnet" "public" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.0.0/24"
}

resource "aws_nat_gateway" "egress" {
  subnet_id     = aws_subnet.public.id
  allocation_id = aws_eip.nat.id
}

resource "aws_kms_key" "payroll" {
  enable_key_rotation = true
}

resource "aws_secretsmanager_secret" "payroll" {
  name       = "payroll"
  kms_key_id = aws_kms_key.payroll.id
}
