resource "aws_db_option_group" "shop" {
  name_prefix          = "shop-"
  engine_name          = "mysql"
  major_engine_version = "8.0"
}

resource "aws_db_parameter_group" "shop" {
  name_prefix = "shop-"
  family      = "mysql8.0"
  parameter {
    name  = "max_connections"
    value = "400"
  }
}

resource "aws_db_option_group" "reporting" {
  name_prefix          = "reporting-"
  engine_name          = "mysql"
  major_engine_version = "8.0"
}

resource "aws_db_parameter_group" "reporting" {
  name_prefix = "reporting-"
  family      = "mysql8.0"
  parameter {
    name  = "max_connections"
    value = "100"
  }
}
