resource "aws_lb_listener" "this" {
  for_each = toset(["80", "9090"])

  load_balancer_arn = aws_lb.main.arn
  port              = each.key
  protocol          = "HTTP"

  default_action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      status_code  = "404"
    }
  }
}

resource "aws_lb_listener_rule" "health" {
  for_each = aws_lb_listener.this

  listener_arn = each.value.arn
  priority     = 10

  condition {
    path_pattern { values = ["/healthz"] }
  }

  action {
    type = "fixed-response"
    fixed_response {
      content_type = "text/plain"
      status_code  = "200"
    }
  }
}
