moved {
  from = module.error_watch.aws_cloudwatch_log_metric_filter.this["cart"]
  to   = module.monitoring["cart"].aws_cloudwatch_log_metric_filter.this["app"]
}

moved {
  from = module.error_watch.aws_cloudwatch_metric_alarm.this["cart"]
  to   = module.monitoring["cart"].aws_cloudwatch_metric_alarm.this["app"]
}

moved {
  from = module.error_watch.aws_cloudwatch_log_metric_filter.this["search"]
  to   = module.monitoring["search"].aws_cloudwatch_log_metric_filter.this["app"]
}

moved {
  from = module.error_watch.aws_cloudwatch_metric_alarm.this["search"]
  to   = module.monitoring["search"].aws_cloudwatch_metric_alarm.this["app"]
}

moved {
  from = module.oom_watch.aws_cloudwatch_log_metric_filter.this["cart"]
  to   = module.monitoring["cart"].aws_cloudwatch_log_metric_filter.this["memory"]
}

moved {
  from = module.oom_watch.aws_cloudwatch_metric_alarm.this["cart"]
  to   = module.monitoring["cart"].aws_cloudwatch_metric_alarm.this["memory"]
}

moved {
  from = module.oom_watch.aws_cloudwatch_log_metric_filter.this["search"]
  to   = module.monitoring["search"].aws_cloudwatch_log_metric_filter.this["memory"]
}

moved {
  from = module.oom_watch.aws_cloudwatch_metric_alarm.this["search"]
  to   = module.monitoring["search"].aws_cloudwatch_metric_alarm.this["memory"]
}
