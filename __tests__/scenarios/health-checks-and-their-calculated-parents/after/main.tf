module "site" {
  source   = "./modules/site"
  for_each = { virginia = "east", oregon = "west" }

  host = format("%s.origin.example.com", each.value)
  probes = {
    https      = { type = "HTTPS", port = 443, path = "/healthz" }
    submission = { type = "TCP", port = 587 }
  }
}
