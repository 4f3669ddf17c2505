variable "user" {}
variable "bucket" {}

resource "aws_iam_policy" "bucket" {
  name_prefix = "job-"
  tags        = { User = var.user }
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["s3:GetObject", "s3:PutObject"], Resource = ["arn:aws:s3:::${var.bucket}/*"] }]
  })
}

resource "aws_iam_user_policy_attachment" "bucket" {
  user       = var.user
  policy_arn = aws_iam_policy.bucket.arn
}
