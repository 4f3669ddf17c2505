variable "purpose" {}

resource "aws_kms_key" "this" {
  description             = "Encrypts ${var.purpose} data"
  enable_key_rotation     = true
  deletion_window_in_days = 30
}

resource "aws_kms_alias" "this" {
  name          = "alias/${var.purpose}"
  target_key_id = aws_kms_key.this.key_id
}

output "arn" {
  value = aws_kms_key.this.arn
}
