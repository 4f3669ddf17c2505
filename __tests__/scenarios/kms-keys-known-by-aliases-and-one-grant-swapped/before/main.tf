resource "aws_iam_role" "service" {
  for_each = toset(["billing", "exporter", "auditor"])
  name     = "svc-${each.key}"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ecs-tasks.amazonaws.com" } }]
  })
}

locals {
  purposes = ["invoices", "exports", "backups"]
}

resource "aws_kms_key" "data" {
  count                   = length(local.purposes)
  deletion_window_in_days = 30
}

resource "aws_kms_alias" "data" {
  count         = length(local.purposes)
  name          = "alias/prod/${local.purposes[count.index]}"
  target_key_id = aws_kms_key.data[count.index].key_id
}

resource "aws_kms_grant" "billing" {
  key_id            = aws_kms_key.data[0].key_id
  grantee_principal = aws_iam_role.service["billing"].arn
  operations        = ["Decrypt", "Encrypt"]
}

resource "aws_kms_grant" "reader" {
  key_id            = aws_kms_key.data[1].key_id
  grantee_principal = aws_iam_role.service["exporter"].arn
  operations        = ["Decrypt", "Encrypt"]
}
