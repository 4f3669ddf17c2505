locals {
  databases = {
    reporting = { engine = "mysql", version = "8.0", connections = 150 }
    shop      = { engine = "mariadb", version = "10.11", connections = 400 }
  }
}

resource "aws_db_option_group" "this" {
  for_each             = local.databases
  name_prefix          = "${each.key}-"
  engine_name          = each.value.engine
  major_engine_version = each.value.version
}

resource "aws_db_parameter_group" "this" {
  for_each    = local.databases
  name_prefix = "${each.key}-"
  family      = "${each.value.engine}${each.value.version}"
  parameter {
    name  = "max_connections"
    value = each.value.connections
  }
}
