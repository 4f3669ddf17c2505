resource "cloudflare_record" "verify" {
  zone_id = "023e105f4ecef8ad9ca31a8372d0c353"
  name    = "mail"
  type    = "TXT"
  content = "site-verification=1234"
}

resource "cloudflare_record" "www" {
  zone_id = "023e105f4ecef8ad9ca31a8372d0c353"
  name    = "www"
  type    = "CNAME"
  content = "example.com"
}
