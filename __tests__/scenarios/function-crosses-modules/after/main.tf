module "ingest" {
  source = "./modules/ingest"
}

module "media" {
  source    = "./modules/media"
  role_arn  = aws_iam_role.functions.arn
  topic_arn = module.ingest.topic_arn
}

resource "aws_iam_role" "functions" {
  name = "media-functions"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}
