locals {
  shares = ["uploads", "reports"]
}

resource "random_id" "suffix" {
  count       = 2
  byte_length = 4
}

resource "aws_efs_file_system" "share" {
  count          = 2
  creation_token = "${local.shares[count.index]}-${random_id.suffix[count.index].hex}"
  encrypted      = true
  tags           = { Name = local.shares[count.index] }
}

resource "aws_efs_file_system_policy" "share" {
  count          = 2
  file_system_id = aws_efs_file_system.share[count.index].id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { AWS = "arn:aws:iam::123456789012:role/cms" }, Action = "elasticfilesystem:ClientMount" }]
  })
}
