variable "severity" {}

resource "random_pet" "name" {
  prefix  = "alerts"
  keepers = { severity = var.severity }
}

resource "aws_sns_topic" "this" {
  name = random_pet.name.id
}

resource "aws_sns_topic_policy" "this" {
  arn = aws_sns_topic.this.arn
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { Service = "cloudwatch.amazonaws.com" }, Action = "sns:Publish", Resource = aws_sns_topic.this.arn }]
  })
}

resource "aws_sns_topic_subscription" "archive" {
  topic_arn = aws_sns_topic.this.arn
  protocol  = "sqs"
  endpoint  = "arn:aws:sqs:us-east-1:123456789012:alert-archive"
}
