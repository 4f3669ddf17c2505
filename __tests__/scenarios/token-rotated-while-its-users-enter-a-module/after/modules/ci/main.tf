variable "token" {}

resource "aws_launch_template" "this" {
  name          = "ci-runner"
  instance_type = "m6i.large"
  user_data     = base64encode("#!/bin/sh\nrunner register --token ${var.token}\n")
}

resource "aws_glue_connection" "this" {
  name = "build-metrics"
  connection_properties = {
    JDBC_CONNECTION_URL = "jdbc:postgresql://metrics.internal.example.com/builds"
    USERNAME            = "ci"
    PASSWORD            = var.token
  }
}

resource "aws_cloudwatch_event_rule" "heartbeat" {
  name                = "runner-heartbeat"
  schedule_expression = "rate(5 minutes)"
}

resource "aws_sns_topic" "heartbeat" {
  name = "runner-heartbeat"
}

resource "aws_cloudwatch_event_target" "heartbeat" {
  target_id = "ping"
  rule      = aws_cloudwatch_event_rule.heartbeat.name
  arn       = aws_sns_topic.heartbeat.arn
  input     = jsonencode({ authorization = "Bearer ${var.token}" })
}
