moved {
  from = aws_glue_catalog_database.bronze
  to   = aws_glue_catalog_database.layer["raw"]
}

moved {
  from = aws_glue_catalog_database.silver
  to   = aws_glue_catalog_database.layer["curated"]
}

moved {
  from = aws_glue_catalog_table.bronze[0]
  to   = module.dataset["web_clicks"].aws_glue_catalog_table.this["raw"]
}

moved {
  from = aws_glue_catalog_table.bronze[1]
  to   = module.dataset["web_sessions"].aws_glue_catalog_table.this["raw"]
}

moved {
  from = aws_glue_catalog_table.silver[0]
  to   = module.dataset["web_clicks"].aws_glue_catalog_table.this["curated"]
}

moved {
  from = aws_glue_catalog_table.silver[1]
  to   = module.dataset["web_sessions"].aws_glue_catalog_table.this["curated"]
}

moved {
  from = aws_athena_named_query.sample[0]
  to   = module.dataset["web_clicks"].aws_athena_named_query.preview
}

moved {
  from = aws_athena_named_query.sample[1]
  to   = module.dataset["web_sessions"].aws_athena_named_query.preview
}
