moved {
  from = aws_customer_gateway.plant
  to   = module.site["plant"].aws_customer_gateway.router["b"]
}

moved {
  from = aws_customer_gateway.plant_backup
  to   = module.site["plant"].aws_customer_gateway.router["a"]
}
