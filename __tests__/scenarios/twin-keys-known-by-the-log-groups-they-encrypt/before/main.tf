resource "aws_kms_key" "logs" {
  count       = 2
  description = "Log encryption"
}

resource "aws_kms_key_policy" "logs" {
  count  = 2
  key_id = aws_kms_key.logs[count.index].id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      { Sid = "Admin", Effect = "Allow", Principal = { AWS = "arn:aws:iam::123456789012:root" }, Action = "kms:*", Resource = "*" },
      { Sid = "Logs", Effect = "Allow", Principal = { Service = "logs.us-east-1.amazonaws.com" }, Action = ["kms:Encrypt", "kms:Decrypt"], Resource = "*" },
    ]
  })
}

resource "aws_cloudwatch_log_group" "sessions" {
  name       = "/bastion/sessions"
  kms_key_id = aws_kms_key.logs[1].arn
}

resource "aws_cloudwatch_log_group" "access" {
  name       = "/gateway/access"
  kms_key_id = aws_kms_key.logs[0].arn
}
