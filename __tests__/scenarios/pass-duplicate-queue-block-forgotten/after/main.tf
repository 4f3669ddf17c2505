resource "aws_sqs_queue" "emails" {
  name = "emails"
}

removed {
  from = aws_sqs_queue.notifications

  lifecycle {
    destroy = false
  }
}
