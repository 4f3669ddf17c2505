resource "aws_glue_catalog_database" "layer" {
  for_each = toset(["curated", "raw"])
  name     = "lake_${each.key}"
}

module "dataset" {
  source    = "./modules/dataset"
  for_each  = { web_sessions = "sessions", web_clicks = "clicks" }
  table     = each.value
  databases = { for layer, db in aws_glue_catalog_database.layer : layer => db.name }
}
