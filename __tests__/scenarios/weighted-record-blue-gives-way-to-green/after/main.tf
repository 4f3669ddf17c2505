resource "aws_route53_zone" "main" {
  name = "shop.example"
}

resource "aws_route53_record" "api" {
  for_each = { green = 90, canary = 10 }

  zone_id        = aws_route53_zone.main.zone_id
  name           = "api"
  type           = "CNAME"
  ttl            = 60
  records        = ["ingress.shop.example"]
  set_identifier = each.key

  weighted_routing_policy {
    weight = each.value
  }
}
