resource "google_sql_database_instance" "db" {
  name                = "db"
  database_version    = "POSTGRES_15"
  deletion_protection = false
  settings {
    tier                        = "db-f1-micro"
    deletion_protection_enabled = true
  }
}
