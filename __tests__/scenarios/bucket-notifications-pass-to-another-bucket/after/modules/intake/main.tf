variable "bucket" {}
variable "events" {}
variable "topic_arn" {}

resource "aws_s3_bucket_notification" "this" {
  bucket = var.bucket

  topic {
    topic_arn = var.topic_arn
    events    = var.events
  }
}

resource "aws_s3_bucket_server_side_encryption_configuration" "this" {
  bucket = var.bucket

  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm = "AES256"
    }
  }
}
