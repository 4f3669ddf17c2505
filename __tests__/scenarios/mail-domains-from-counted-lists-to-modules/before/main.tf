variable "domains" {
  default = ["news.example.com", "mail.example.com"]
}

resource "aws_ses_domain_identity" "sender" {
  count  = length(var.domains)
  domain = var.domains[count.index]
}

resource "aws_ses_domain_dkim" "sender" {
  count  = length(var.domains)
  domain = element(aws_ses_domain_identity.sender[*].domain, count.index)
}

resource "aws_ses_domain_mail_from" "sender" {
  count            = length(var.domains)
  domain           = aws_ses_domain_identity.sender[count.index].id
  mail_from_domain = "bounce.${var.domains[count.index]}"
}

resource "aws_ses_template" "hello" {
  name    = "welcome"
  subject = "Welcome"
  text    = "Hello {{name}}"
}
