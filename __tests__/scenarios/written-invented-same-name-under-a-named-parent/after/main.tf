resource "acme_volume" "analytics" {
  name    = "data"
  cluster = "analytics"
  size_gb = 100
}

resource "acme_api_token" "payments" {
  name = "ci"
  team = "payments"
}
