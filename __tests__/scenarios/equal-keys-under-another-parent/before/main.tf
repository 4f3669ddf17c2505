locals {
  tables = { orders = "curated", events = "raw" }
  queues = {
    ops    = "arn:aws:sqs:us-east-1:123456789012:lake-alerts"
    vendor = "arn:aws:sqs:us-east-1:111122223333:lake-alerts"
  }
}

resource "aws_glue_catalog_database" "db" {
  for_each = toset(values(local.tables))

  name = each.key
}

resource "aws_glue_catalog_table" "table" {
  for_each = local.tables

  name          = each.key
  database_name = aws_glue_catalog_database.db[each.value].name
  table_type    = "EXTERNAL_TABLE"
}

resource "aws_sns_topic" "alerts" {
  name = "lake-alerts"
}

resource "aws_sns_topic_subscription" "sub" {
  for_each = local.queues

  topic_arn = aws_sns_topic.alerts.arn
  protocol  = "sqs"
  endpoint  = each.value
}
