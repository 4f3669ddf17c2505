locals {
  trust = {
    functions = { Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }
    pipeline = {
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = "arn:aws:iam::123456789012:oidc-provider/ci.example.com" }
      Condition = { StringEquals = { "ci.example.com:sub" = "repo:agency/microsite" } }
    }
  }
}

resource "aws_iam_role" "this" {
  for_each = local.trust

  name_prefix        = "shop-"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [each.value] })
}

resource "aws_iam_role_policy" "pipeline" {
  name = "publish"
  role = aws_iam_role.this["pipeline"].id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "arn:aws:s3:::shop-example-site/*" }]
  })
}
