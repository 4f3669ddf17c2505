resource "aws_ses_receipt_rule_set" "support" {
  rule_set_name = "support-inbound"
}

resource "aws_ses_receipt_rule_set" "trial" {
  rule_set_name = "trial-inbound"
}

resource "aws_ses_receipt_rule" "support" {
  name          = "accept"
  rule_set_name = aws_ses_receipt_rule_set.support.id
  enabled       = true
  add_header_action {
    header_name  = "X-Inbound"
    header_value = "1"
    position     = 1
  }
}

resource "aws_ses_receipt_rule" "trial" {
  name          = "accept"
  rule_set_name = aws_ses_receipt_rule_set.trial.id
  enabled       = true
  scan_enabled  = true
  add_header_action {
    header_name  = "X-Inbound"
    header_value = "1"
    position     = 1
  }
}
