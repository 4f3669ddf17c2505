moved {
  from = aws_flow_log.denied
  to   = aws_flow_log.this["core/reject"]
}

moved {
  from = aws_flow_log.perimeter
  to   = aws_flow_log.this["edge/reject"]
}
