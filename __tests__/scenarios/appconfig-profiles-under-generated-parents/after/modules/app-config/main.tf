variable "application" {}

resource "aws_appconfig_application" "this" {
  name        = var.application
  description = "Runtime settings of ${var.application}"
}

module "runtime" {
  source         = "./profile"
  application_id = aws_appconfig_application.this.id
  name           = "runtime"
  initial        = { maintenance = false }
}
