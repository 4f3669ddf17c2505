moved {
  from = aws_route_table.private[0]
  to   = aws_route_table.zonal["b"]
}

moved {
  from = aws_route_table.private[1]
  to   = aws_route_table.zonal["a"]
}

moved {
  from = aws_vpc_endpoint.gateway[0]
  to   = module.endpoint["s3"].aws_vpc_endpoint.this
}

moved {
  from = aws_vpc_endpoint.gateway[1]
  to   = module.endpoint["dynamodb"].aws_vpc_endpoint.this
}

moved {
  from = aws_vpc_endpoint_route_table_association.gateway[0]
  to   = module.endpoint["s3"].aws_vpc_endpoint_route_table_association.this["us-east-1b"]
}

moved {
  from = aws_vpc_endpoint_route_table_association.gateway[1]
  to   = module.endpoint["s3"].aws_vpc_endpoint_route_table_association.this["us-east-1a"]
}

moved {
  from = aws_vpc_endpoint_route_table_association.gateway[2]
  to   = module.endpoint["dynamodb"].aws_vpc_endpoint_route_table_association.this["us-east-1b"]
}

moved {
  from = aws_vpc_endpoint_route_table_association.gateway[3]
  to   = module.endpoint["dynamodb"].aws_vpc_endpoint_route_table_association.this["us-east-1a"]
}
