resource "postgresql_role" "login" {
  for_each = toset(["dashboards", "loader"])
  name     = each.key
  login    = true
  lifecycle {
    ignore_changes = [roles]
  }
}
