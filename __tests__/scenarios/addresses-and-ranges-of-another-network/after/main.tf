resource "aws_vpc" "net" {
  for_each   = toset(["prod", "lab", "test"])
  cidr_block = "10.0.0.0/16"
  tags       = { Name = each.key }
}

resource "aws_subnet" "transit" {
  for_each          = aws_vpc.net
  vpc_id            = each.value.id
  cidr_block        = "10.0.0.0/28"
  availability_zone = "us-east-1a"
}

module "pod_network" {
  source   = "./modules/pod-network"
  for_each = { live = "prod", trial = "test" }
  subnet   = aws_subnet.transit[each.value]
}
