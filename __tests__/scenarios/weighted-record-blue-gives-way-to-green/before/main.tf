resource "aws_route53_zone" "main" {
  name = "shop.example"
}

resource "aws_route53_record" "blue" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "api"
  type           = "CNAME"
  ttl            = 60
  records        = ["ingress.shop.example"]
  set_identifier = "blue"

  weighted_routing_policy {
    weight = 90
  }
}

resource "aws_route53_record" "canary" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "api"
  type           = "CNAME"
  ttl            = 60
  records        = ["ingress.shop.example"]
  set_identifier = "canary"

  weighted_routing_policy {
    weight = 10
  }
}
