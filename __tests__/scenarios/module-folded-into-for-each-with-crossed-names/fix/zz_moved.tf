moved {
  from = module.primary
  to   = module.db["eu"]
}

moved {
  from = module.replica
  to   = module.db["us"]
}
