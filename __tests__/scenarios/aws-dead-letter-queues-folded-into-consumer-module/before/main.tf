resource "aws_sqs_queue" "billing" {
  name = "orders-invoicing"
}

resource "aws_sqs_queue" "billing_dlq" {
  name = "orders-invoicing-dead"
}

resource "aws_sqs_queue_redrive_policy" "billing" {
  queue_url = aws_sqs_queue.billing.id
  redrive_policy = jsonencode({
    deadLetterTargetArn = aws_sqs_queue.billing_dlq.arn
    maxReceiveCount     = 3
  })
}

resource "aws_sns_topic_subscription" "billing" {
  topic_arn = aws_sns_topic.orders.arn
  protocol  = "sqs"
  endpoint  = aws_sqs_queue.billing.arn
}

resource "aws_sns_topic_subscription" "warehouse" {
  topic_arn = aws_sns_topic.orders.arn
  protocol  = "sqs"
  endpoint  = "arn:aws:sqs:us-east-1:123456789012:warehouse-inbox"
}
