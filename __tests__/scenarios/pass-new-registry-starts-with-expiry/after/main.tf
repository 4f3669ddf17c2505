resource "aws_ecr_repository" "checkout" {
  name = "acme/checkout"
}

resource "aws_ecr_repository" "previews" {
  name = "acme/previews"
}

resource "aws_ecr_lifecycle_policy" "previews" {
  repository = aws_ecr_repository.previews.name
  policy = jsonencode({
    rules = [{
      rulePriority = 1
      selection    = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 10 }
      action       = { type = "expire" }
    }]
  })
}
