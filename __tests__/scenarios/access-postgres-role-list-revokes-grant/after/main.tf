resource "postgresql_role" "groups" {
  for_each = toset(["orders_read", "billing_read"])
  name     = each.key
}

resource "postgresql_role" "dashboard" {
  name  = "dashboard"
  login = true
  roles = [postgresql_role.groups["orders_read"].name, "pg_monitor"]
}

resource "postgresql_grant_role" "dashboard_billing" {
  role       = postgresql_role.dashboard.name
  grant_role = postgresql_role.groups["billing_read"].name
}
