resource "aws_iam_role" "hooks" {
  name = "hooks"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

module "ingest" {
  source = "./modules/hook"

  name     = "ingest"
  role_arn = aws_iam_role.hooks.arn
  callers  = ["s3", "sns"]
  with_url = true
}

module "replay" {
  source = "./modules/hook"

  name     = "replay"
  role_arn = aws_iam_role.hooks.arn
  callers  = ["events"]
  with_url = false
}
