resource "aws_route53_zone" "main" {
  name = "harbour.example"
}

resource "aws_route53_record" "geo" {
  for_each       = { de = "eu-central", fr = "eu-west", br = "global" }
  zone_id        = aws_route53_zone.main.zone_id
  name           = "shop.harbour.example"
  type           = "CNAME"
  ttl            = 60
  set_identifier = upper(each.key)
  records        = ["${each.value}.cdn.example"]
  geolocation_routing_policy {
    country = upper(each.key)
  }
}

resource "aws_route53_record" "mail_host" {
  for_each = { A = "192.0.2.26", AAAA = "2001:db8::25" }
  zone_id  = aws_route53_zone.main.zone_id
  name     = "mail"
  type     = each.key
  ttl      = 600
  records  = [each.value]
}
