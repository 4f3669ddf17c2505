moved {
  from = module.redis_a.kubernetes_namespace_v1.this
  to   = kubernetes_namespace_v1.cache["sessions"]
}

moved {
  from = module.redis_b.kubernetes_namespace_v1.this
  to   = kubernetes_namespace_v1.cache["rate-limits"]
}

moved {
  from = module.redis_a.random_password.this
  to   = random_password.cache["sessions"]
}

moved {
  from = module.redis_b.random_password.this
  to   = random_password.cache["rate-limits"]
}

moved {
  from = module.redis_a.kubernetes_secret_v1.this
  to   = kubernetes_secret_v1.auth["sessions"]
}

moved {
  from = module.redis_b.kubernetes_secret_v1.this
  to   = kubernetes_secret_v1.auth["rate-limits"]
}

moved {
  from = module.redis_a.helm_release.this
  to   = helm_release.cache["sessions"]
}

moved {
  from = module.redis_b.helm_release.this
  to   = helm_release.cache["rate-limits"]
}
