moved {
  from = aws_ec2_transit_gateway_route_table.prod
  to   = module.segment["production"].aws_ec2_transit_gateway_route_table.this
}

moved {
  from = aws_ec2_transit_gateway_route.prod_drop["10.99.0.0/16"]
  to   = module.segment["production"].aws_ec2_transit_gateway_route.blackhole["10.99.0.0/16"]
}

moved {
  from = aws_ec2_transit_gateway_route_table.dev
  to   = module.segment["sandbox"].aws_ec2_transit_gateway_route_table.this
}

moved {
  from = aws_ec2_transit_gateway_route.dev_drop["10.99.0.0/16"]
  to   = module.segment["sandbox"].aws_ec2_transit_gateway_route.blackhole["10.99.0.0/16"]
}
