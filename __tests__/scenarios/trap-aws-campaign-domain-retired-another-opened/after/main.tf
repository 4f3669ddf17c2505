resource "aws_route53_zone" "company" {
  name    = "example.com"
  comment = "Main domain"
}

resource "aws_route53_zone" "winter" {
  name = "winter-sale.example"
}

resource "aws_route53_health_check" "winter" {
  fqdn              = "www.winter-sale.example"
  port              = 443
  type              = "HTTPS"
  resource_path     = "/"
  failure_threshold = 3
  request_interval  = 30
}
