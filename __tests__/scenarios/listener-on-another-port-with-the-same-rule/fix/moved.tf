moved {
  from = aws_lb_listener.web
  to   = aws_lb_listener.this["80"]
}

moved {
  from = aws_lb_listener_rule.web_health
  to   = aws_lb_listener_rule.health["80"]
}
