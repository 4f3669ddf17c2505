variable "alias" {}
variable "grantees" {}

resource "aws_kms_key" "this" {
  deletion_window_in_days = 14
}

resource "aws_kms_alias" "this" {
  name          = "alias/${var.alias}"
  target_key_id = aws_kms_key.this.key_id
}

resource "aws_kms_grant" "this" {
  count             = length(var.grantees)
  key_id            = aws_kms_key.this.key_id
  grantee_principal = var.grantees[count.index]
  operations        = ["Encrypt", "Decrypt"]
}
