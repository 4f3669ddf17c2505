resource "aws_vpc" "main" {
  cidr_block = "10.95.0.0/16"
}

resource "aws_subnet" "tier" {
  for_each   = { batch = 1, cache = 2, web = 3 }
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.95.${each.value}.0/24"
}

module "routing" {
  source   = "./modules/routing"
  for_each = aws_subnet.tier

  name   = each.key
  subnet = each.value
}
