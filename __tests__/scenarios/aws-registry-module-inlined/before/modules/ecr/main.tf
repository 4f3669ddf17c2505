variable "name" {}

resource "aws_ecr_repository" "repo" {
  name = var.name
}

resource "aws_ecr_lifecycle_policy" "repo" {
  repository = aws_ecr_repository.repo.name
  policy     = jsonencode({ rules = [{ rulePriority = 1, selection = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 20 }, action = { type = "expire" } }] })
}

resource "aws_ssm_parameter" "url" {
  name  = "/registry/${var.name}/url"
  type  = "String"
  value = aws_ecr_repository.repo.repository_url
}
