resource "aws_ecr_repository" "all" {
  for_each = toset(["platform/base", "shop/api", "shop/web"])
  name     = each.key

  image_scanning_configuration {
    scan_on_push = true
  }
}

data "aws_iam_policy_document" "pull" {
  statement {
    sid     = "Pull"
    actions = ["ecr:BatchCheckLayerAvailability", "ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"]

    principals {
      type        = "AWS"
      identifiers = ["arn:aws:iam::210987654321:root"]
    }
  }
}

resource "aws_ecr_repository_policy" "pull" {
  for_each   = aws_ecr_repository.all
  repository = each.value.id
  policy     = data.aws_iam_policy_document.pull.json
}

resource "aws_ecr_lifecycle_policy" "keep_recent" {
  for_each   = aws_ecr_repository.all
  repository = each.value.id
  policy     = file("${path.module}/lifecycle.json")
}
