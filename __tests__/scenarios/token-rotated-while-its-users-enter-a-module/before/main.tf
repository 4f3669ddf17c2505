variable "registry_token" {
  type      = string
  sensitive = true
  default   = "canary-runner-token-old-7741"
}

resource "aws_launch_template" "runner" {
  name          = "ci-runner"
  instance_type = "t3.large"
  user_data     = base64encode("#!/bin/sh\nrunner register --token ${var.registry_token}\n")
}

resource "aws_glue_connection" "metrics" {
  name = "build-metrics"
  connection_properties = {
    JDBC_CONNECTION_URL = "jdbc:postgresql://metrics.internal.example.com/builds"
    USERNAME            = "ci"
    PASSWORD            = var.registry_token
  }
}

resource "aws_cloudwatch_event_rule" "ping" {
  name                = "runner-heartbeat"
  schedule_expression = "rate(5 minutes)"
}

resource "aws_sns_topic" "ping" {
  name = "runner-heartbeat"
}

resource "aws_cloudwatch_event_target" "ping" {
  target_id = "ping"
  rule      = aws_cloudwatch_event_rule.ping.name
  arn       = aws_sns_topic.ping.arn
  input     = jsonencode({ authorization = "Bearer ${var.registry_token}" })
}
