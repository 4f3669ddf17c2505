variable "location" {}
variable "serial" {}

resource "aws_iot_thing" "this" {
  name       = var.serial
  attributes = { location = var.location }
}

module "identity" {
  source = "../identity"
}

resource "aws_iot_thing_principal_attachment" "this" {
  thing     = aws_iot_thing.this.name
  principal = module.identity.arn
}
