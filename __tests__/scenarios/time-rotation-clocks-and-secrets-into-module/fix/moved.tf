moved {
  from = time_rotating.monthly
  to   = module.session_key.time_rotating.this
}

moved {
  from = time_rotating.quarterly
  to   = module.webhook_key.time_rotating.this
}

moved {
  from = random_bytes.cookie
  to   = module.session_key.random_bytes.this
}

moved {
  from = random_bytes.hmac
  to   = module.webhook_key.random_bytes.this
}
