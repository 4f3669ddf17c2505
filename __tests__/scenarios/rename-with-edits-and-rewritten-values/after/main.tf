resource "aws_iam_role" "refunds" {
  name_prefix = "refunds-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["sts:AssumeRole"], Principal = { Service = ["events.amazonaws.com", "scheduler.amazonaws.com"] } }]
  })
}

resource "aws_cloudwatch_event_rule" "refund_requested" {
  name_prefix   = "refund-requested-"
  event_pattern = jsonencode({ detail-type = ["RefundRequested"], source = ["shop.orders"] })
}

resource "aws_kinesis_stream" "refunds" {
  name             = "refunds"
  shard_count      = 2
  retention_period = 72
}

resource "aws_cloudwatch_event_target" "record_refund" {
  rule     = aws_cloudwatch_event_rule.refund_requested.name
  arn      = aws_kinesis_stream.refunds.arn
  role_arn = aws_iam_role.refunds.arn
}

resource "aws_cloudwatch_metric_alarm" "refunds_failing" {
  alarm_name          = "refunds-failing"
  namespace           = "AWS/Kinesis"
  metric_name         = "WriteProvisionedThroughputExceeded"
  dimensions          = { StreamName = aws_kinesis_stream.refunds.name }
  statistic           = "Sum"
  comparison_operator = "GreaterThanThreshold"
  threshold           = 5
  period              = 300
  evaluation_periods  = 1
}
