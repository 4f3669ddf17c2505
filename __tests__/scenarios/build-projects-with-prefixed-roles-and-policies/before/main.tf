resource "aws_iam_role" "fe" {
  name_prefix = "build-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "codebuild.amazonaws.com" } }]
  })
}

resource "aws_iam_policy" "fe" {
  name_prefix = "build-"
  policy      = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "arn:aws:s3:::build-sources/storefront.zip" }] })
}

resource "aws_iam_role_policy_attachment" "fe" {
  role       = aws_iam_role.fe.name
  policy_arn = aws_iam_policy.fe.arn
}

resource "aws_codebuild_project" "fe" {
  name         = "storefront"
  service_role = aws_iam_role.fe.arn

  artifacts {
    type = "NO_ARTIFACTS"
  }

  environment {
    compute_type = "BUILD_GENERAL1_SMALL"
    image        = "aws/codebuild/standard:7.0"
    type         = "LINUX_CONTAINER"
  }

  source {
    type     = "S3"
    location = "build-sources/storefront.zip"
  }
}

resource "aws_iam_role" "be" {
  name_prefix = "build-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "codebuild.amazonaws.com" } }]
  })
}

resource "aws_iam_policy" "be" {
  name_prefix = "build-"
  policy      = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "arn:aws:s3:::build-sources/checkout.zip" }] })
}

resource "aws_iam_role_policy_attachment" "be" {
  role       = aws_iam_role.be.name
  policy_arn = aws_iam_policy.be.arn
}

resource "aws_codebuild_project" "be" {
  name         = "checkout"
  service_role = aws_iam_role.be.arn

  artifacts {
    type = "NO_ARTIFACTS"
  }

  environment {
    compute_type = "BUILD_GENERAL1_SMALL"
    image        = "aws/codebuild/standard:7.0"
    type         = "LINUX_CONTAINER"
  }

  source {
    type     = "S3"
    location = "build-sources/checkout.zip"
  }
}
