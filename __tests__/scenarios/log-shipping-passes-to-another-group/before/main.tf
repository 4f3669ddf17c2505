resource "aws_kinesis_stream" "sink" {
  name        = "log-sink"
  shard_count = 1
}

resource "aws_cloudwatch_log_group" "api" {
  name = "/services/api"
}

resource "aws_cloudwatch_log_group" "scheduler" {
  name = "/services/scheduler"
}

resource "aws_cloudwatch_log_group" "mailer" {
  name = "/services/mailer"
}

resource "aws_cloudwatch_log_subscription_filter" "api" {
  name            = "ship"
  log_group_name  = aws_cloudwatch_log_group.api.name
  destination_arn = aws_kinesis_stream.sink.arn
  filter_pattern  = ""
}

resource "aws_cloudwatch_log_subscription_filter" "scheduler" {
  name            = "ship"
  log_group_name  = aws_cloudwatch_log_group.scheduler.name
  destination_arn = aws_kinesis_stream.sink.arn
  filter_pattern  = ""
}
