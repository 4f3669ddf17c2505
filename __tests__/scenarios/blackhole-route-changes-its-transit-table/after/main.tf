resource "aws_ec2_transit_gateway" "core" {
  description = "core"
}

module "segment" {
  source = "./modules/segment"
  for_each = {
    production = ["10.99.0.0/16"]
    sandbox    = ["10.99.0.0/16", "172.20.0.0/16"]
  }
  name       = each.key
  gateway_id = aws_ec2_transit_gateway.core.id
  blocked    = each.value
}
