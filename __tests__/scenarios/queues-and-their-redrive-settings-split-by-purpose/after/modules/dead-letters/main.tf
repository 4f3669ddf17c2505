variable "kinds" {}

resource "aws_sqs_queue" "this" {
  for_each = toset(var.kinds)

  name_prefix               = "media-dead-"
  message_retention_seconds = 1209600
}

output "arns" {
  value = { for kind, queue in aws_sqs_queue.this : kind => queue.arn }
}
