resource "postgresql_database" "db" {
  for_each = {
    gl  = "ledger"
    crm = "customers"
  }
  name = each.value
}

resource "postgresql_schema" "s" {
  for_each = toset(["gl.app", "gl.audit", "crm.app"])
  database = postgresql_database.db[split(".", each.key)[0]].name
  name     = split(".", each.key)[1]
}

resource "postgresql_extension" "e" {
  for_each = postgresql_database.db
  database = each.value.name
  name     = "pg_trgm"
}
