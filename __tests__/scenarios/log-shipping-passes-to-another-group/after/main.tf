resource "aws_kinesis_stream" "sink" {
  name        = "log-sink"
  shard_count = 1
}

locals {
  services = {
    api       = { ship = true }
    scheduler = { ship = false }
    mailer    = { ship = true }
  }
}

resource "aws_cloudwatch_log_group" "service" {
  for_each = local.services

  name              = "/services/${each.key}"
  retention_in_days = 30
}

resource "aws_cloudwatch_log_subscription_filter" "ship" {
  for_each = { for name, service in local.services : name => service if service.ship }

  name            = "ship"
  log_group_name  = aws_cloudwatch_log_group.service[each.key].id
  destination_arn = aws_kinesis_stream.sink.arn
  filter_pattern  = "-DEBUG"
}
