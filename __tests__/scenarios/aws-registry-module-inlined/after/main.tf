resource "aws_ecr_repository" "image" {
  for_each             = toset(["api", "web"])
  name                 = "booking/${each.key}"
  image_tag_mutability = "IMMUTABLE"
}

resource "aws_ecr_lifecycle_policy" "keep_recent" {
  for_each   = aws_ecr_repository.image
  repository = each.value.id
  policy     = jsonencode({ rules = [{ rulePriority = 1, selection = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 20 }, action = { type = "expire" } }] })
}

resource "aws_ssm_parameter" "image_url" {
  for_each = aws_ecr_repository.image
  name     = "/registry/${each.value.name}/url"
  type     = "String"
  value    = each.value.repository_url
}
