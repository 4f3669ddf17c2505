variable "cluster" { type = string }

resource "aws_cloudwatch_metric_alarm" "this" {
  for_each = toset(["CPUUtilization", "MemoryUtilization"])

  alarm_name          = "${basename(var.cluster)}-${each.key}"
  namespace           = "AWS/ECS"
  metric_name         = each.key
  statistic           = "Average"
  comparison_operator = "GreaterThanThreshold"
  threshold           = 85
  period              = 300
  evaluation_periods  = 3
}

moved {
  from = aws_cloudwatch_metric_alarm.cpu
  to   = aws_cloudwatch_metric_alarm.this["CPUUtilization"]
}
