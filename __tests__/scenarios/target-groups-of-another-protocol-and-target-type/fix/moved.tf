moved {
  from = aws_lb_target_group.console
  to   = aws_lb_target_group.service["admin"]
}

moved {
  from = aws_lb_target_group.media
  to   = aws_lb_target_group.service["turn"]
}
