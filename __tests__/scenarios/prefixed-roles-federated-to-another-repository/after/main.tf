resource "aws_iam_policy" "publish" {
  name = "publish-artifacts"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "arn:aws:s3:::harbour-artifacts/*" }]
  })
}

module "pipeline" {
  source   = "./modules/pipeline"
  for_each = toset(["harbour/api", "harbour/docs", "harbour/storefront"])

  repository  = each.key
  policy_arns = [aws_iam_policy.publish.arn]
}
