moved {
  from = aws_vpc_ipv4_cidr_block_association.pods[1]
  to   = module.pod_network["live"].aws_vpc_ipv4_cidr_block_association.this
}

moved {
  from = aws_network_interface.router[1]
  to   = module.pod_network["live"].aws_network_interface.router
}
