locals {
  logins = ["dashboards", "external_auditor", "support_tool"]
}

resource "random_password" "login" {
  count  = length(local.logins)
  length = 24
}

resource "postgresql_role" "login" {
  count    = length(local.logins)
  name     = local.logins[count.index]
  login    = true
  password = random_password.login[count.index].result
  roles    = [postgresql_role.readonly.name]
}
