variable "name" {}

resource "aws_ecr_repository" "this" {
  name = var.name
}

resource "aws_ecr_repository_policy" "this" {
  repository = aws_ecr_repository.this.name
  policy     = <<-JSON
  {
    "Version": "2012-10-17",
    "Statement": [{
      "Sid": "Pull",
      "Effect": "Allow",
      "Principal": { "AWS": ["arn:aws:iam::210987654321:root"] },
      "Action": ["ecr:GetDownloadUrlForLayer", "ecr:BatchGetImage"]
    }]
  }
JSON
}
resource "aws_ecr_lifecycle_policy" "this" {
  repository = aws_ecr_repository.this.name
  policy = jsonencode({
    rules = [{
      rulePriority = 1
      action       = { type = "expire" }
      selection    = { tagStatus = "any", countType = "imageCountMoreThan", countNumber = 50 }
    }]
  })
}
