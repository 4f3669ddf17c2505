variable "application_id" {}
variable "name" {}
variable "initial" {}

resource "aws_appconfig_configuration_profile" "this" {
  application_id = var.application_id
  name           = var.name
  description    = "Read at start-up"
  location_uri   = "hosted"
}

resource "aws_appconfig_hosted_configuration_version" "initial" {
  application_id           = var.application_id
  configuration_profile_id = aws_appconfig_configuration_profile.this.configuration_profile_id
  description              = "Initial settings"
  content_type             = "application/json"
  content                  = jsonencode(var.initial)
}
