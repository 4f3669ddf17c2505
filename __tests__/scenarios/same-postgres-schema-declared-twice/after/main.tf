resource "postgresql_database" "warehouse" {
  name = "warehouse"
}

resource "postgresql_schema" "reporting" {
  name     = "reporting"
  database = postgresql_database.warehouse.name
}

removed {
  from = postgresql_schema.dashboards
}
