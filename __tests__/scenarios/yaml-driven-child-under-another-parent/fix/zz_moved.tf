moved {
  from = aws_vpc.net
  to   = module.network.aws_vpc.net
}

moved {
  from = aws_security_group.this["shop-web"]
  to   = module.network.aws_security_group.this["shop-web"]
}

moved {
  from = aws_route_table.this["shop-web"]
  to   = module.network.aws_route_table.this["shop-web"]
}
