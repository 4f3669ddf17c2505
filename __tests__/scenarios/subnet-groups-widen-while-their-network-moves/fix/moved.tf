moved {
  from = aws_vpc.main
  to   = module.network.aws_vpc.this
}

moved {
  from = aws_subnet.data[0]
  to   = module.network.aws_subnet.zone["b"]
}

moved {
  from = aws_subnet.data[1]
  to   = module.network.aws_subnet.zone["a"]
}

moved {
  from = aws_db_subnet_group.main
  to   = module.placement.aws_db_subnet_group.database
}

moved {
  from = aws_elasticache_subnet_group.main
  to   = module.placement.aws_elasticache_subnet_group.cache
}

moved {
  from = aws_redshift_subnet_group.main
  to   = module.placement.aws_redshift_subnet_group.warehouse
}
