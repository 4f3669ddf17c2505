variable "app" {}

resource "aws_iam_user" "this" {
  name = "release-${var.app}"
  tags = {
    App = var.app
  }
}

resource "aws_iam_access_key" "current" {
  user = aws_iam_user.this.name
}

resource "aws_ssm_parameter" "secret" {
  name        = "/ci/${aws_iam_user.this.name}/secret"
  description = "Read by the pipeline"
  type        = "SecureString"
  value       = aws_iam_access_key.current.secret
}

resource "aws_iam_user_policy" "upload" {
  user = aws_iam_user.this.name
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = "s3:PutObject"
      Resource = "arn:aws:s3:::artifacts/${var.app}/*"
    }]
  })
}
