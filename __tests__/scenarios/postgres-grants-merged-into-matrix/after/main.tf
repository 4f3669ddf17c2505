locals {
  access = { "analyst:marts" = ["USAGE"], "analyst:raw" = ["USAGE"], "loader:raw" = ["CREATE", "USAGE"], "loader:marts" = ["CREATE", "USAGE"] }
}

resource "postgresql_schema" "layer" {
  for_each = toset(["raw", "marts"])
  name     = each.key
  database = postgresql_database.warehouse.name
}

resource "postgresql_grant" "access" {
  for_each    = local.access
  database    = postgresql_database.warehouse.name
  role        = postgresql_role.reader[split(":", each.key)[0]].name
  schema      = postgresql_schema.layer[split(":", each.key)[1]].name
  object_type = "schema"
  privileges  = each.value
}
