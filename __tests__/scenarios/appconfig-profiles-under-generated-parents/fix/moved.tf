moved {
  from = aws_appconfig_application.main
  to   = module.config["web"].aws_appconfig_application.this
}

moved {
  from = aws_appconfig_configuration_profile.settings
  to   = module.config["web"].module.runtime.aws_appconfig_configuration_profile.this
}

moved {
  from = aws_appconfig_hosted_configuration_version.settings
  to   = module.config["web"].module.runtime.aws_appconfig_hosted_configuration_version.initial
}

moved {
  from = aws_appconfig_application.second
  to   = module.config["admin"].aws_appconfig_application.this
}

moved {
  from = aws_appconfig_configuration_profile.settings_2
  to   = module.config["admin"].module.runtime.aws_appconfig_configuration_profile.this
}

moved {
  from = aws_appconfig_hosted_configuration_version.settings_2
  to   = module.config["admin"].module.runtime.aws_appconfig_hosted_configuration_version.initial
}
