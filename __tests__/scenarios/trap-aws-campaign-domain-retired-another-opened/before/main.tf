resource "aws_route53_zone" "main" {
  name = "example.com"
}

resource "aws_route53_zone" "spring" {
  name = "spring-sale.example"
}

resource "aws_route53_health_check" "spring" {
  fqdn              = "www.spring-sale.example"
  port              = 443
  type              = "HTTPS"
  resource_path     = "/"
  failure_threshold = 3
  request_interval  = 30
}
