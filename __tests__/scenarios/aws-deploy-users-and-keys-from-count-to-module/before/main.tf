locals {
  users = ["release-web", "release-mobile"]
}

resource "aws_iam_user" "ci" {
  count = 2
  name  = local.users[count.index]
}

resource "aws_iam_access_key" "ci" {
  count = 2
  user  = aws_iam_user.ci[count.index].name
}

resource "aws_ssm_parameter" "ci" {
  count = 2
  name  = "/ci/${local.users[count.index]}/secret"
  type  = "SecureString"
  value = aws_iam_access_key.ci[count.index].secret
}

resource "aws_iam_user_policy" "ci" {
  count = 2
  user  = aws_iam_user.ci[count.index].name
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = "s3:PutObject"
      Resource = "arn:aws:s3:::artifacts/*"
    }]
  })
}
