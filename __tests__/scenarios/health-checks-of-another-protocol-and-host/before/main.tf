resource "aws_route53_health_check" "shop_secure" {
  fqdn              = "shop.example.com"
  type              = "HTTPS"
  port              = 443
  resource_path     = "/ready"
  failure_threshold = 5
  request_interval  = 30
}

resource "aws_route53_health_check" "shop_plain" {
  fqdn              = "shop.example.com"
  type              = "HTTP"
  port              = 80
  resource_path     = "/ready"
  failure_threshold = 5
  request_interval  = 30
}

resource "aws_route53_health_check" "api" {
  fqdn              = "api.example.com"
  type              = "HTTPS"
  port              = 443
  resource_path     = "/ready"
  failure_threshold = 5
  request_interval  = 30
}

resource "aws_route53_health_check" "admin" {
  fqdn              = "admin.example.com"
  type              = "HTTPS"
  port              = 443
  resource_path     = "/ready"
  failure_threshold = 5
  request_interval  = 30
}
