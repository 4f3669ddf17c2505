resource "aws_kms_key" "reports" {
  description = "Billing reports"
}

resource "aws_iam_role" "cost_analyser" {
  name_prefix = "vendor-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { AWS = "arn:aws:iam::444455556666:root" } }]
  })
}

resource "aws_kms_grant" "cost_analyser" {
  key_id            = aws_kms_key.reports.key_id
  grantee_principal = aws_iam_role.cost_analyser.arn
  operations        = ["Decrypt"]
}
