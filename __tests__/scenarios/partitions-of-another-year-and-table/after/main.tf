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

module "partitions" {
  source   = "./modules/partitions"
  for_each = { orders = ["2024", "2025", "2026"], refunds = ["2024"] }

  table = aws_glue_catalog_table.fact[each.key]
  years = each.value
}
