resource "aws_kms_key" "reports" {
  description = "Billing reports"
}

resource "aws_iam_role" "auditor" {
  name_prefix = "vendor-"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { AWS = "arn:aws:iam::111122223333:root" } }]
  })
}

resource "aws_kms_grant" "auditor" {
  key_id            = aws_kms_key.reports.key_id
  grantee_principal = aws_iam_role.auditor.arn
  operations        = ["Decrypt"]
}
