moved {
  from = aws_route53_health_check.shop_secure
  to   = aws_route53_health_check.this["storefront"]
}

moved {
  from = aws_route53_health_check.api
  to   = aws_route53_health_check.this["backend"]
}
