resource "aws_kms_key" "key1" {
  deletion_window_in_days = 30
}

resource "aws_kms_key" "key2" {
  deletion_window_in_days = 30
}

resource "aws_kms_alias" "alias1" {
  name          = "alias/payments"
  target_key_id = aws_kms_key.key1.key_id
}

resource "aws_kms_alias" "alias2" {
  name          = "alias/audit"
  target_key_id = aws_kms_key.key2.key_id
}

resource "aws_cloudwatch_log_group" "audit" {
  name       = "/platform/audit"
  kms_key_id = aws_kms_key.key2.arn
}
