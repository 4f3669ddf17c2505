resource "aws_security_group" "proxy" {
  name = "egress-proxy"
}

module "destination" {
  source   = "./modules/destination"
  for_each = yamldecode(file("${path.module}/destinations.yaml"))

  name              = each.value.list
  sites             = each.value.sites
  security_group_id = aws_security_group.proxy.id
}
