locals {
  logins = toset(["dashboards", "forecasting", "support_tool"])
}

resource "random_password" "login" {
  for_each = local.logins
  length   = 24
}

resource "postgresql_role" "login" {
  for_each = local.logins
  name     = each.key
  login    = true
  password = random_password.login[each.key].result
  roles    = [postgresql_role.readonly.name]
}
