moved {
  from = aws_eip.nat[0]
  to   = aws_eip.nat["c"]
}

moved {
  from = aws_eip.nat[1]
  to   = aws_eip.nat["a"]
}

moved {
  from = aws_eip.nat[2]
  to   = aws_eip.nat["b"]
}

moved {
  from = aws_nat_gateway.nat[0]
  to   = aws_nat_gateway.zone["c"]
}

moved {
  from = aws_nat_gateway.nat[1]
  to   = aws_nat_gateway.zone["a"]
}

moved {
  from = aws_nat_gateway.nat[2]
  to   = aws_nat_gateway.zone["b"]
}
