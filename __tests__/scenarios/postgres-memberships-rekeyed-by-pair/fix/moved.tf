moved {
  from = postgresql_role.group[0]
  to   = postgresql_role.readers
}

moved {
  from = postgresql_role.group[1]
  to   = postgresql_role.writers
}

moved {
  from = postgresql_grant_role.member[0]
  to   = postgresql_grant_role.member["loader/write"]
}

moved {
  from = postgresql_grant_role.member[1]
  to   = postgresql_grant_role.member["dashboards/read"]
}
