resource "aws_vpc" "main" {
  cidr_block = "10.61.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.61.1.0/24"
  availability_zone = "us-east-1a"
}

module "fleet" {
  source   = "./modules/fleet"
  for_each = { encode = 6, render = 4 }

  name    = each.key
  max     = each.value
  image   = "ami-0a1b2c3d4e5f60718"
  subnets = [aws_subnet.app.id]
}
