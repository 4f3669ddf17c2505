moved {
  from = module.home.aws_glue_catalog_database.this
  to   = module.primary.aws_glue_catalog_database.this
}
