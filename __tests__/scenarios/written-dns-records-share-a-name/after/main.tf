resource "cloudflare_record" "inbound" {
  zone_id  = "023e105f4ecef8ad9ca31a8372d0c353"
  name     = "mail"
  type     = "MX"
  content  = "mx.example.net"
  priority = 10
}

resource "cloudflare_record" "site" {
  zone_id = "023e105f4ecef8ad9ca31a8372d0c353"
  name    = "www"
  type    = "CNAME"
  content = "example.com"
}
