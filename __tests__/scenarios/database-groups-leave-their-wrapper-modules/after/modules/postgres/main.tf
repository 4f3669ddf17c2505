variable "service" {}
variable "subnet_ids" {}
variable "parameters" {}

resource "aws_db_parameter_group" "engine" {
  name_prefix = "pg16-"
  family      = "postgres16"
  description = "Parameters for ${var.service}"

  dynamic "parameter" {
    for_each = var.parameters
    content {
      name  = parameter.key
      value = parameter.value
    }
  }

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_db_subnet_group" "private" {
  name_prefix = "${var.service}-"
  subnet_ids  = var.subnet_ids
  tags        = { Service = var.service }
}
