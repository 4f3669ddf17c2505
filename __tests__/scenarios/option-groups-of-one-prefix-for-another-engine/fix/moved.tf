moved {
  from = aws_db_option_group.reporting
  to   = aws_db_option_group.this["reporting"]
}

moved {
  from = aws_db_parameter_group.reporting
  to   = aws_db_parameter_group.this["reporting"]
}
