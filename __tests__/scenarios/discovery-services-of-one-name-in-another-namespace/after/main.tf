resource "aws_vpc" "env" {
  for_each = { staging = "10.80.0.0/16", live = "10.81.0.0/16" }

  cidr_block = each.value
}

module "discovery" {
  source   = "./modules/discovery"
  for_each = { staging = ["cart"], live = ["cart", "search"] }

  domain   = "${each.key}.shop.internal"
  vpc_id   = aws_vpc.env[each.key].id
  services = each.value
}
