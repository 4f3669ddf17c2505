resource "aws_sns_topic" "uploads" {
  name = "uploads"
}

resource "aws_iam_role" "resize" {
  name = "media-functions"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}
