locals {
  members = [["loader", 1], ["dashboards", 0]]
}

resource "postgresql_role" "group" {
  count = 2
  name  = ["warehouse_ro", "warehouse_rw"][count.index]
}

resource "postgresql_grant_role" "member" {
  count      = 2
  role       = postgresql_role.login[local.members[count.index][0]].name
  grant_role = postgresql_role.group[local.members[count.index][1]].name
}
