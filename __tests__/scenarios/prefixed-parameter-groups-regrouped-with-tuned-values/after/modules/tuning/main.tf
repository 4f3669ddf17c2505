variable "db" {}
variable "slow_ms" {}

resource "aws_rds_cluster_parameter_group" "cluster" {
  name_prefix = "${var.db}-cluster-"
  family      = "aurora-postgresql15"
  tags        = { Database = var.db }
}

resource "aws_db_parameter_group" "instance" {
  name_prefix = "${var.db}-"
  family      = "aurora-postgresql15"
  parameter {
    name  = "log_min_duration_statement"
    value = var.slow_ms
  }
  parameter {
    name  = "log_connections"
    value = "1"
  }
}

resource "aws_ssm_parameter" "published" {
  name  = "/db/${var.db}/parameter-group"
  type  = "String"
  value = aws_db_parameter_group.instance.name
}
