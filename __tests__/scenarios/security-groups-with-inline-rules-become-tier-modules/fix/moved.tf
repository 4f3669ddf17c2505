moved {
  from = aws_vpc.main
  to   = aws_vpc.booking
}

moved {
  from = aws_security_group.front
  to   = module.edge.aws_security_group.this
}

moved {
  from = aws_security_group.middle
  to   = module.app.aws_security_group.this
}

moved {
  from = aws_security_group.back
  to   = module.data.aws_security_group.this
}
