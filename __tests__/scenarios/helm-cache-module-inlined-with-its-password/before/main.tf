module "redis_a" {
  source    = "./modules/cache"
  namespace = "sessions"
}

module "redis_b" {
  source    = "./modules/cache"
  namespace = "rate-limits"
}
