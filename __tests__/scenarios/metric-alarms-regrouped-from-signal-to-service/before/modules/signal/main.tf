variable "signal" {}
variable "pattern" {}
variable "log_groups" {}

resource "aws_cloudwatch_log_metric_filter" "this" {
  for_each       = var.log_groups
  name           = var.signal
  log_group_name = each.value
  pattern        = var.pattern

  metric_transformation {
    name      = var.signal
    namespace = "Shop/${each.key}"
    value     = "1"
  }
}

resource "aws_cloudwatch_metric_alarm" "this" {
  for_each            = var.log_groups
  alarm_name          = "${each.key}-${var.signal}"
  namespace           = aws_cloudwatch_log_metric_filter.this[each.key].metric_transformation[0].namespace
  metric_name         = var.signal
  statistic           = "Sum"
  period              = 300
  evaluation_periods  = 1
  comparison_operator = "GreaterThanThreshold"
  threshold           = 0
}
