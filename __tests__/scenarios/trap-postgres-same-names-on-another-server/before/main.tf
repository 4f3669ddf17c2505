resource "postgresql_role" "reports" {
  name  = "reports_owner"
  login = true
}

resource "postgresql_database" "reports" {
  name  = "reports"
  owner = postgresql_role.reports.name
}

resource "postgresql_role" "mon" {
  name  = "monitoring"
  login = true
}
