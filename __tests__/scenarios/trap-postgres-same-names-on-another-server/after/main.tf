resource "postgresql_role" "analytics_reports" {
  provider = postgresql.analytics
  name     = "reports_owner"
  login    = true
}

resource "postgresql_database" "analytics_reports" {
  provider = postgresql.analytics
  name     = "reports"
  owner    = postgresql_role.analytics_reports.name
}

resource "postgresql_role" "monitoring" {
  name             = "monitoring"
  login            = true
  connection_limit = 3
}
