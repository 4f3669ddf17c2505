module "regional" {
  source         = "./modules/lists"
  scope          = "REGIONAL"
  ip_sets        = { office = ["198.51.100.0/24", "192.0.2.128/26"] }
  match_scanners = false
}

module "edge" {
  source = "./modules/lists"
  scope  = "CLOUDFRONT"
  ip_sets = {
    office  = ["198.51.100.0/24"]
    blocked = ["203.0.113.0/25", "192.0.2.17/32"]
  }
  match_scanners = true
}
