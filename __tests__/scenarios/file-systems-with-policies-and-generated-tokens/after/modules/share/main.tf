variable "name" {}

resource "random_id" "token" {
  byte_length = 4
}

resource "aws_efs_file_system" "this" {
  creation_token = format("%s-%s", var.name, random_id.token.hex)
  encrypted      = true
  tags           = { Name = var.name, System = "cms" }

  lifecycle_policy {
    transition_to_ia = "AFTER_30_DAYS"
  }
}

resource "aws_efs_file_system_policy" "this" {
  file_system_id = aws_efs_file_system.this.id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { AWS = ["arn:aws:iam::123456789012:role/cms"] }
      Action    = ["elasticfilesystem:ClientMount", "elasticfilesystem:ClientWrite"]
    }]
  })
}
