variable "service" {}
variable "log_group" {}
variable "signals" {}

resource "aws_cloudwatch_log_metric_filter" "this" {
  for_each       = var.signals
  name           = each.value.name
  log_group_name = var.log_group
  pattern        = each.value.pattern

  metric_transformation {
    name      = each.value.name
    namespace = "Shop/${var.service}"
    value     = "1"
  }
}

resource "aws_cloudwatch_metric_alarm" "this" {
  for_each            = var.signals
  alarm_name          = "${var.service}-${each.value.name}"
  namespace           = aws_cloudwatch_log_metric_filter.this[each.key].metric_transformation[0].namespace
  metric_name         = each.value.name
  statistic           = "Sum"
  period              = 300
  evaluation_periods  = 1
  comparison_operator = "GreaterThanThreshold"
  threshold           = each.value.threshold
  treat_missing_data  = "notBreaching"
}
