resource "azurerm_resource_group" "app" {
  name     = "rg-app"
  location = "westeurope"
}

resource "azurerm_user_assigned_identity" "app_api" {
  name                = "id-api"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.app.name
}

resource "azurerm_user_assigned_identity" "app_job" {
  name                = "id-job"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.app.name
}

resource "azurerm_role_assignment" "app_api" {
  scope                = azurerm_resource_group.app.id
  role_definition_name = "Reader"
  principal_id         = azurerm_user_assigned_identity.app_api.principal_id
}

resource "azurerm_role_assignment" "app_job" {
  scope                = azurerm_resource_group.app.id
  role_definition_name = "Reader"
  principal_id         = azurerm_user_assigned_identity.app_job.principal_id
}
