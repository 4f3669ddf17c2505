variable "table" {}
variable "years" {}

resource "aws_glue_partition" "year" {
  count            = length(var.years)
  database_name    = var.table.database_name
  table_name       = var.table.name
  partition_values = [var.years[count.index]]
  parameters       = { classification = "parquet" }
}
