locals {
  groups = {
    read  = postgresql_role.readers.name
    write = postgresql_role.writers.name
  }
}

resource "postgresql_role" "readers" {
  name              = "warehouse_ro"
  statement_timeout = 60000
}

resource "postgresql_role" "writers" {
  name = "warehouse_rw"
}

resource "postgresql_grant_role" "member" {
  for_each   = toset(["dashboards/read", "loader/read", "loader/write"])
  role       = postgresql_role.login[dirname(each.key)].name
  grant_role = local.groups[basename(each.key)]
}
