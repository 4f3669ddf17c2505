moved {
  from = module.main
  to   = module.site_primary
}
