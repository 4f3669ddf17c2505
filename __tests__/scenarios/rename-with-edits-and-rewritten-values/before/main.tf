resource "aws_iam_role" "role" {
  name_prefix = "refunds-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = ["scheduler.amazonaws.com", "events.amazonaws.com"] } }]
  })
}

resource "aws_cloudwatch_event_rule" "rule" {
  name_prefix   = "refund-requested-"
  event_pattern = <<-JSON
    {
      "source": [ "shop.orders" ],
      "detail-type": [ "RefundRequested" ]
    }
  JSON
}

resource "aws_kinesis_stream" "stream" {
  name             = "refunds"
  shard_count      = 1
  retention_period = 24
}

resource "aws_cloudwatch_event_target" "target" {
  rule     = aws_cloudwatch_event_rule.rule.name
  arn      = aws_kinesis_stream.stream.arn
  role_arn = aws_iam_role.role.arn
}

resource "aws_cloudwatch_metric_alarm" "alarm" {
  alarm_name          = "refunds-failing"
  namespace           = "AWS/Kinesis"
  metric_name         = "WriteProvisionedThroughputExceeded"
  dimensions          = { StreamName = aws_kinesis_stream.stream.name }
  statistic           = "Sum"
  comparison_operator = "GreaterThanThreshold"
  threshold           = 0
  period              = 60
  evaluation_periods  = 1
}
