resource "aws_sns_topic" "orders" {
  name = "order-events"
}

resource "aws_sns_topic" "refunds" {
  name = "refund-events"
}

locals {
  queue_prefix = "arn:aws:sqs:us-east-1:123456789012"
}

locals {
  consumers = {
    fulfilment = { topic = aws_sns_topic.orders.arn, queue = "warehouse-intake", filter = jsonencode({ kind = ["physical"] }) }
    ledger     = { topic = aws_sns_topic.refunds.arn, queue = "ledger-intake", filter = null }
    analytics  = { topic = aws_sns_topic.orders.arn, queue = "clickstream-ingest", filter = null }
    mailer     = { topic = aws_sns_topic.refunds.arn, queue = "mailer", filter = null }
  }
}

resource "aws_sns_topic_subscription" "consumer" {
  for_each             = local.consumers
  topic_arn            = each.value.topic
  protocol             = "sqs"
  endpoint             = "${local.queue_prefix}:${each.value.queue}"
  filter_policy        = each.value.filter
  raw_message_delivery = true
}
