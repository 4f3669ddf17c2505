variable "name" {}
variable "topic" {}

resource "aws_sqs_queue" "this" {
  for_each = {
    work = ""
    dead = "-dead"
  }
  name                       = "orders-${var.name}${each.value}"
  visibility_timeout_seconds = 120
}

resource "aws_sqs_queue_redrive_policy" "this" {
  queue_url = aws_sqs_queue.this["work"].id
  redrive_policy = jsonencode({
    deadLetterTargetArn = aws_sqs_queue.this["dead"].arn
    maxReceiveCount     = 5
  })
}

resource "aws_sns_topic_subscription" "this" {
  topic_arn            = var.topic
  protocol             = "sqs"
  endpoint             = aws_sqs_queue.this["work"].arn
  raw_message_delivery = true
}
