module "site" {
  source   = "./modules/site"
  for_each = { docs = "Allow", docs-next = "Disallow" }

  name = each.key
  files = {
    "robots.txt" = "User-agent: *\n${each.value}: /\n"
    "health.txt" = "ok\n"
  }
}
