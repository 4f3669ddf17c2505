moved {
  from = random_password.login[0]
  to   = random_password.login["dashboards"]
}

moved {
  from = random_password.login[2]
  to   = random_password.login["support_tool"]
}

moved {
  from = postgresql_role.login[0]
  to   = postgresql_role.login["dashboards"]
}

moved {
  from = postgresql_role.login[2]
  to   = postgresql_role.login["support_tool"]
}
