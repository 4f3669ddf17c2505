locals {
  cidrs = { shared = "10.10.0.0/16", app = "10.20.0.0/16", data = "10.30.0.0/16", ml = "10.40.0.0/16" }
}

resource "aws_vpc" "this" {
  for_each   = local.cidrs
  cidr_block = each.value
}

resource "aws_route_table" "private" {
  for_each = local.cidrs
  vpc_id   = aws_vpc.this[each.key].id
}

locals {
  networks = { for name, vpc in aws_vpc.this : name => { id = vpc.id, cidr = vpc.cidr_block, table = aws_route_table.private[name].id } }
}

module "link" {
  source    = "./modules/link"
  for_each  = { app = "shared", data = "ml" }
  requester = local.networks[each.value]
  accepter  = local.networks[each.key]
}
