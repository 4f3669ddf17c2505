locals {
  tables = ["clicks", "sessions"]
}

resource "aws_glue_catalog_database" "bronze" {
  name = "lake_raw"
}

resource "aws_glue_catalog_database" "silver" {
  name = "lake_curated"
}


resource "aws_glue_catalog_table" "bronze" {
  count         = length(local.tables)
  name          = local.tables[count.index]
  database_name = aws_glue_catalog_database.bronze.name
  table_type    = "EXTERNAL_TABLE"

  storage_descriptor {
    location = "s3://acme-lake/raw/${local.tables[count.index]}/"

    columns {
      name = "id"
      type = "string"
    }
  }
}

resource "aws_glue_catalog_table" "silver" {
  count         = length(local.tables)
  name          = local.tables[count.index]
  database_name = aws_glue_catalog_database.silver.name
  table_type    = "EXTERNAL_TABLE"

  storage_descriptor {
    location = "s3://acme-lake/curated/${local.tables[count.index]}/"

    columns {
      name = "id"
      type = "string"
    }
  }
}

resource "aws_athena_named_query" "sample" {
  count    = length(local.tables)
  name     = "sample-${local.tables[count.index]}"
  database = aws_glue_catalog_database.silver.name
  query    = "SELECT * FROM ${local.tables[count.index]} LIMIT 100"
}
