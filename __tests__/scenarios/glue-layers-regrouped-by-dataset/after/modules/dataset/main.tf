variable "table" {}
variable "databases" {}

resource "aws_glue_catalog_table" "this" {
  for_each      = var.databases
  name          = var.table
  database_name = each.value
  table_type    = "EXTERNAL_TABLE"

  storage_descriptor {
    location = "s3://acme-lake/${each.key}/${var.table}/"

    columns {
      name = "id"
      type = "string"
    }

    columns {
      name = "ingested_at"
      type = "timestamp"
    }
  }
}

resource "aws_athena_named_query" "preview" {
  name     = "sample-${var.table}"
  database = var.databases["curated"]
  query    = "SELECT * FROM ${aws_glue_catalog_table.this["curated"].name} LIMIT 100"
}
