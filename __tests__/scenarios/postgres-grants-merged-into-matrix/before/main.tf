resource "postgresql_schema" "raw" {
  name     = "raw"
  database = postgresql_database.warehouse.name
}

resource "postgresql_schema" "marts" {
  name     = "marts"
  database = postgresql_database.warehouse.name
}

resource "postgresql_grant" "bi" {
  database    = postgresql_database.warehouse.name
  role        = postgresql_role.reader["analyst"].name
  schema      = postgresql_schema.marts.name
  object_type = "schema"
  privileges  = ["USAGE"]
}

resource "postgresql_grant" "etl_in" {
  database    = postgresql_database.warehouse.name
  role        = postgresql_role.reader["loader"].name
  schema      = postgresql_schema.raw.name
  object_type = "schema"
  privileges  = ["USAGE", "CREATE"]
  depends_on  = [postgresql_grant.bi]
}

resource "postgresql_grant" "etl_out" {
  database    = postgresql_database.warehouse.name
  role        = postgresql_role.reader["loader"].name
  schema      = postgresql_schema.marts.name
  object_type = "schema"
  privileges  = ["USAGE"]
  depends_on  = [postgresql_grant.etl_in]
}
