resource "postgresql_role" "migrator" {
  name  = "migrator"
  login = true
}

resource "postgresql_schema" "catalog" {
  name = "catalog"
}

resource "postgresql_grant" "migrator" {
  database    = "postgres"
  role        = postgresql_role.migrator.name
  schema      = postgresql_schema.catalog.name
  object_type = "schema"
  privileges  = ["USAGE", "CREATE"]
}
