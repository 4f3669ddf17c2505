variable "name" {}
variable "dead_letter_arn" {}

resource "aws_sqs_queue" "this" {
  name                       = var.name
  visibility_timeout_seconds = 300
}

resource "aws_sqs_queue_redrive_policy" "this" {
  queue_url      = aws_sqs_queue.this.url
  redrive_policy = jsonencode({ deadLetterTargetArn = var.dead_letter_arn, maxReceiveCount = 5 })
}
