moved {
  from = aws_vpc_endpoint.shop_logs
  to   = aws_vpc_endpoint.interface["shop/logging"]
}

moved {
  from = aws_vpc_endpoint.shop_sts
  to   = aws_vpc_endpoint.interface["shop/tokens"]
}
