resource "aws_sns_topic" "orders" {
  name = "order-events"
}

resource "aws_sns_topic" "refunds" {
  name = "refund-events"
}

locals {
  queue_prefix = "arn:aws:sqs:us-east-1:123456789012"
}

resource "aws_sns_topic_subscription" "warehouse" {
  topic_arn            = aws_sns_topic.orders.arn
  protocol             = "sqs"
  endpoint             = "${local.queue_prefix}:warehouse-intake"
  raw_message_delivery = true
}

resource "aws_sns_topic_subscription" "finance" {
  topic_arn            = aws_sns_topic.refunds.arn
  protocol             = "sqs"
  endpoint             = "${local.queue_prefix}:ledger-intake"
  raw_message_delivery = true
}

resource "aws_sns_topic_subscription" "analytics" {
  topic_arn            = aws_sns_topic.orders.arn
  protocol             = "sqs"
  endpoint             = "${local.queue_prefix}:analytics-batch"
  raw_message_delivery = true
}

resource "aws_sns_topic_subscription" "mailer" {
  topic_arn            = aws_sns_topic.orders.arn
  protocol             = "sqs"
  endpoint             = "${local.queue_prefix}:mailer"
  raw_message_delivery = true
}
