moved {
  from = aws_vpc_peering_connection.spoke[1]
  to   = module.link["app"].aws_vpc_peering_connection.this
}

moved {
  from = aws_route.to_spoke[1]
  to   = module.link["app"].aws_route.this["forward"]
}

moved {
  from = aws_route.to_hub[1]
  to   = module.link["app"].aws_route.this["reverse"]
}
