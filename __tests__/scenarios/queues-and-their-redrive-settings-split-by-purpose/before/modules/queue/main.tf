variable "name" {}

resource "aws_sqs_queue" "main" {
  name = var.name
}

resource "aws_sqs_queue" "dead" {
  name_prefix = "media-dead-"
}

resource "aws_sqs_queue_redrive_policy" "main" {
  queue_url      = aws_sqs_queue.main.id
  redrive_policy = jsonencode({ deadLetterTargetArn = aws_sqs_queue.dead.arn, maxReceiveCount = 3 })
}
