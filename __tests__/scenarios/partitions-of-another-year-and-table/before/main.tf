resource "aws_glue_catalog_database" "lake" {
  name = "lake"
}

resource "aws_glue_catalog_table" "fact" {
  for_each      = toset(["orders", "refunds", "visits"])
  name          = each.key
  database_name = aws_glue_catalog_database.lake.name
  partition_keys {
    name = "year"
    type = "string"
  }
}

resource "aws_glue_partition" "orders_2023" {
  database_name    = aws_glue_catalog_database.lake.name
  table_name       = aws_glue_catalog_table.fact["orders"].name
  partition_values = ["2023"]
}

resource "aws_glue_partition" "orders_2024" {
  database_name    = aws_glue_catalog_database.lake.name
  table_name       = aws_glue_catalog_table.fact["orders"].name
  partition_values = ["2024"]
}

resource "aws_glue_partition" "orders_2025" {
  database_name    = aws_glue_catalog_database.lake.name
  table_name       = aws_glue_catalog_table.fact["orders"].name
  partition_values = ["2025"]
}

resource "aws_glue_partition" "visits_2024" {
  database_name    = aws_glue_catalog_database.lake.name
  table_name       = aws_glue_catalog_table.fact["visits"].name
  partition_values = ["2024"]
}
