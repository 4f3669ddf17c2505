locals {
  repos = ["storefront", "blog", "api"]
}

resource "aws_iam_policy" "publish" {
  name = "publish-artifacts"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "arn:aws:s3:::harbour-artifacts/*" }]
  })
}

resource "aws_iam_role" "deploy" {
  count       = length(local.repos)
  name_prefix = "deploy-"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = "arn:aws:iam::123456789012:oidc-provider/ci.example.com" }
      Condition = { StringLike = { "ci.example.com:sub" = "repo:harbour/${local.repos[count.index]}:*" } }
    }]
  })
}

resource "aws_iam_role_policy_attachments_exclusive" "deploy" {
  count       = length(local.repos)
  role_name   = aws_iam_role.deploy[count.index].name
  policy_arns = [aws_iam_policy.publish.arn]
}
