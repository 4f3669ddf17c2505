moved {
  from = aws_subnet.all[0]
  to   = aws_subnet.public["a"]
}

moved {
  from = aws_subnet.all[1]
  to   = aws_subnet.public["b"]
}

moved {
  from = aws_subnet.all[2]
  to   = aws_subnet.private["a"]
}

moved {
  from = aws_subnet.all[3]
  to   = aws_subnet.private["b"]
}

moved {
  from = aws_route_table_association.all[0]
  to   = aws_route_table_association.public["a"]
}

moved {
  from = aws_route_table_association.all[1]
  to   = aws_route_table_association.public["b"]
}

moved {
  from = aws_route_table_association.all[2]
  to   = aws_route_table_association.private["a"]
}

moved {
  from = aws_route_table_association.all[3]
  to   = aws_route_table_association.private["b"]
}

moved {
  from = aws_route_table.all[0]
  to   = aws_route_table.public
}

moved {
  from = aws_route_table.all[1]
  to   = aws_route_table.private
}

moved {
  from = aws_route.default
  to   = aws_route.internet
}
