resource "aws_sns_topic" "uploads" {
  name = "uploads"
}

output "topic_arn" { value = aws_sns_topic.uploads.arn }
