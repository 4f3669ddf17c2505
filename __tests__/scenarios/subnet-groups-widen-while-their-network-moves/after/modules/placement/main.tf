variable "name" {}
variable "subnet_ids" {}

resource "aws_db_subnet_group" "database" {
  name_prefix = "${lower(var.name)}-"
  description = "${var.name} databases"
  subnet_ids  = var.subnet_ids
}

resource "aws_elasticache_subnet_group" "cache" {
  name        = "${lower(var.name)}-cache"
  description = "${var.name} caches"
  subnet_ids  = var.subnet_ids
}

resource "aws_redshift_subnet_group" "warehouse" {
  name       = "${lower(var.name)}-warehouse"
  subnet_ids = var.subnet_ids
}
