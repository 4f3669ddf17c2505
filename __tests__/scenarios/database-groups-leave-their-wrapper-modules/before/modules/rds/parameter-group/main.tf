variable "service" {}
variable "parameters" {}

resource "aws_db_parameter_group" "this" {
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
