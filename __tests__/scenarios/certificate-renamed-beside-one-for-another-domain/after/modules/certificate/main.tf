variable "names" {}

resource "aws_acm_certificate" "this" {
  domain_name               = var.names[0]
  subject_alternative_names = var.names
  validation_method         = "DNS"
  tags                      = { Team = "web" }

  lifecycle {
    create_before_destroy = true
  }
}
