removed {
  from = module.db
  lifecycle {
    destroy = true
  }
}
