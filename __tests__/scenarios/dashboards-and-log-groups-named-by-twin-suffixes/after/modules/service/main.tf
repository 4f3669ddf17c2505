variable "name" {}

resource "random_id" "suffix" {
  byte_length = 3
}

module "telemetry" {
  source = "../telemetry"
  name   = "${var.name}-${random_id.suffix.hex}"
}

resource "aws_ssm_parameter" "logs" {
  name  = "/svc/${var.name}/log-group"
  type  = "String"
  value = module.telemetry.log_group
}
