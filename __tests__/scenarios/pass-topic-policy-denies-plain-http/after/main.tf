resource "aws_sns_topic" "receipts" {
  name = "receipts"
}

resource "aws_sns_topic_policy" "receipts" {
  arn = aws_sns_topic.receipts.arn
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      {
        Sid       = "Publish"
        Effect    = "Allow"
        Principal = { AWS = "arn:aws:iam::123456789012:role/checkout" }
        Action    = "sns:Publish"
        Resource  = aws_sns_topic.receipts.arn
      },
      {
        Sid       = "RequireTls"
        Effect    = "Deny"
        Principal = "*"
        Action    = "sns:Publish"
        Resource  = aws_sns_topic.receipts.arn
        Condition = { Bool = { "aws:SecureTransport" = "false" } }
      },
    ]
  })
}
