moved {
  from = postgresql_role.mon
  to   = postgresql_role.monitoring
}
