resource "aws_sqs_queue" "emails" {
  name = "emails"
}

resource "aws_sqs_queue" "notifications" {
  name       = "emails"
  depends_on = [aws_sqs_queue.emails]
}
