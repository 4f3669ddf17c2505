resource "aws_appconfig_application" "main" {
  name = "storefront"
}

resource "aws_appconfig_configuration_profile" "settings" {
  application_id = aws_appconfig_application.main.id
  name           = "runtime"
  location_uri   = "hosted"
}

resource "aws_appconfig_hosted_configuration_version" "settings" {
  application_id           = aws_appconfig_application.main.id
  configuration_profile_id = aws_appconfig_configuration_profile.settings.configuration_profile_id
  description              = "Initial settings"
  content_type             = "application/json"
  content                  = jsonencode({ maintenance = false })
}

resource "aws_appconfig_application" "second" {
  name = "backoffice"
}

resource "aws_appconfig_configuration_profile" "settings_2" {
  application_id = aws_appconfig_application.second.id
  name           = "runtime"
  location_uri   = "hosted"
}

resource "aws_appconfig_hosted_configuration_version" "settings_2" {
  application_id           = aws_appconfig_application.second.id
  configuration_profile_id = aws_appconfig_configuration_profile.settings_2.configuration_profile_id
  description              = "Initial settings"
  content_type             = "application/json"
  content                  = jsonencode({ maintenance = false })
}
