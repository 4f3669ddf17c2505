moved {
  from = aws_glue_catalog_database.db["curated"]
  to   = aws_glue_catalog_database.this["curated"]
}

moved {
  from = aws_glue_catalog_table.table["orders"]
  to   = aws_glue_catalog_table.this["orders"]
}

moved {
  from = aws_sns_topic_subscription.sub["ops"]
  to   = aws_sns_topic_subscription.alerts["ops"]
}
