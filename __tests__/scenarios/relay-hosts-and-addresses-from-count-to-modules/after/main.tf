resource "aws_vpc" "main" {
  cidr_block = "10.90.0.0/16"
}

resource "aws_subnet" "public" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.90.1.0/24"
  availability_zone = "us-east-1a"
}

module "relay" {
  source   = "./modules/relay"
  for_each = { bulk = "10.90.1.21", transactional = "10.90.1.20" }

  name       = each.key
  subnet_id  = aws_subnet.public.id
  private_ip = each.value
}
