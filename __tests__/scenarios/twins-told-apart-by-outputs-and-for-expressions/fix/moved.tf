moved {
  from = module.tokens.random_string.t1
  to   = module.tokens.random_string.search
}

moved {
  from = module.tokens.random_string.t2
  to   = module.tokens.random_string.billing
}

moved {
  from = module.tokens.random_string.t3
  to   = module.tokens.random_string.queue
}

moved {
  from = module.tokens.random_string.t4
  to   = module.tokens.random_string.cache
}
