resource "acme_volume" "staging" {
  name    = "data"
  cluster = "staging"
  size_gb = 100
}

resource "acme_api_token" "web" {
  name = "ci"
  team = "web"
}
