moved {
  from = aws_route_table.tier[0]
  to   = module.routing["web"].aws_route_table.this
}

moved {
  from = aws_route_table_association.tier[0]
  to   = module.routing["web"].aws_route_table_association.this
}

moved {
  from = aws_route_table.tier[1]
  to   = module.routing["batch"].aws_route_table.this
}

moved {
  from = aws_route_table_association.tier[1]
  to   = module.routing["batch"].aws_route_table_association.this
}

moved {
  from = aws_route_table.tier[2]
  to   = module.routing["cache"].aws_route_table.this
}

moved {
  from = aws_route_table_association.tier[2]
  to   = module.routing["cache"].aws_route_table_association.this
}
