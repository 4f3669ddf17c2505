moved {
  from = aws_acm_certificate.primary
  to   = module.certificate["storefront"].aws_acm_certificate.this
}
