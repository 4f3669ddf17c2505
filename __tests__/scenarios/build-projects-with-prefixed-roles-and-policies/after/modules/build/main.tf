variable "project" {}

resource "aws_iam_role" "this" {
  name_prefix = "build-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "codebuild.amazonaws.com" } }]
  })
}

resource "aws_iam_policy" "sources" {
  name_prefix = "build-"
  policy      = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = ["s3:GetObject", "s3:GetObjectVersion"], Resource = "arn:aws:s3:::build-sources/${var.project}.zip" }] })
}

resource "aws_iam_role_policy_attachment" "sources" {
  role       = aws_iam_role.this.name
  policy_arn = aws_iam_policy.sources.arn
}

resource "aws_codebuild_project" "this" {
  name         = var.project
  service_role = aws_iam_role.this.arn

  artifacts {
    type = "NO_ARTIFACTS"
  }

  environment {
    compute_type = "BUILD_GENERAL1_MEDIUM"
    image        = "aws/codebuild/standard:7.0"
    type         = "LINUX_CONTAINER"
  }

  source {
    type     = "S3"
    location = "build-sources/${var.project}.zip"
  }
}
