resource "postgresql_role" "stock_read" {
  name = "stock_read"
}

resource "postgresql_role" "stock_write" {
  name = "stock_write"
}

resource "postgresql_role" "forecaster" {
  name  = "forecaster"
  login = true
  roles = [postgresql_role.stock_read.name, postgresql_role.stock_write.name]
}
