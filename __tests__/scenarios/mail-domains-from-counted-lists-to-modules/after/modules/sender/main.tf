variable "domain" {}

resource "aws_ses_domain_identity" "this" {
  domain = var.domain
}

resource "aws_ses_domain_dkim" "signing" {
  domain = aws_ses_domain_identity.this.id
}

resource "aws_ses_domain_mail_from" "bounces" {
  domain                 = aws_ses_domain_identity.this.id
  mail_from_domain       = "bounce.${aws_ses_domain_identity.this.id}"
  behavior_on_mx_failure = "RejectMessage"
}
