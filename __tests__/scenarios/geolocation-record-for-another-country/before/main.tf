resource "aws_route53_zone" "main" {
  name = "harbour.example"
}

resource "aws_route53_record" "germany" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "shop.harbour.example."
  type           = "CNAME"
  ttl            = 60
  set_identifier = "DE"
  records        = ["eu.cdn.example"]
  geolocation_routing_policy {
    country = "DE"
  }
}

resource "aws_route53_record" "france" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "shop.harbour.example."
  type           = "CNAME"
  ttl            = 60
  set_identifier = "FR"
  records        = ["eu.cdn.example"]
  geolocation_routing_policy {
    country = "FR"
  }
}

resource "aws_route53_record" "overseas" {
  zone_id        = aws_route53_zone.main.zone_id
  name           = "shop.harbour.example."
  type           = "CNAME"
  ttl            = 60
  set_identifier = "JP"
  records        = ["global.cdn.example"]
  geolocation_routing_policy {
    country = "JP"
  }
}

resource "aws_route53_record" "mail" {
  zone_id = aws_route53_zone.main.zone_id
  name    = "mail"
  type    = "A"
  ttl     = 300
  records = ["192.0.2.25"]
}
