resource "postgresql_database" "warehouse" {
  name = "warehouse"
}

resource "postgresql_schema" "reporting" {
  name     = "reporting"
  database = postgresql_database.warehouse.name
}

resource "postgresql_schema" "dashboards" {
  name          = "reporting"
  database      = postgresql_database.warehouse.name
  if_not_exists = true
  drop_cascade  = true
  depends_on    = [postgresql_schema.reporting]
}
