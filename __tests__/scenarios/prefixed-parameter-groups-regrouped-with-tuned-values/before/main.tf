locals {
  dbs = ["ledger", "catalog"]
}

resource "aws_rds_cluster_parameter_group" "db" {
  count       = length(local.dbs)
  name_prefix = "${local.dbs[count.index]}-cluster-"
  family      = "aurora-postgresql15"
}

resource "aws_db_parameter_group" "db" {
  count       = length(local.dbs)
  name_prefix = "${local.dbs[count.index]}-"
  family      = "aurora-postgresql15"
  parameter {
    name  = "log_min_duration_statement"
    value = 1000
  }
}

resource "aws_ssm_parameter" "group" {
  count = length(local.dbs)
  name  = "/db/${local.dbs[count.index]}/parameter-group"
  type  = "String"
  value = aws_db_parameter_group.db[count.index].name
}
