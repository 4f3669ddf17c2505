moved {
  from = azurerm_resource_group.main
  to   = azurerm_resource_group.app
}

moved {
  from = azurerm_user_assigned_identity.main_api
  to   = azurerm_user_assigned_identity.app_api
}

moved {
  from = azurerm_user_assigned_identity.main_job
  to   = azurerm_user_assigned_identity.app_job
}

moved {
  from = azurerm_role_assignment.main_api
  to   = azurerm_role_assignment.app_api
}
