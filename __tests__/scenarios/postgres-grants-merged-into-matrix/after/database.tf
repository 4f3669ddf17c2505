resource "postgresql_database" "warehouse" {
  name = "warehouse"
}

resource "postgresql_role" "reader" {
  for_each = toset(["analyst", "loader"])
  name     = each.key
}
