variable "desk" {}

resource "aws_ses_receipt_rule_set" "this" {
  rule_set_name = "${var.desk}-inbound"
}

resource "aws_ses_receipt_rule" "accept" {
  name          = "accept"
  rule_set_name = aws_ses_receipt_rule_set.this.id
  enabled       = true
  scan_enabled  = true
  add_header_action {
    header_name  = "X-Inbound"
    header_value = "1"
    position     = 1
  }
}
