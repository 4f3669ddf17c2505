resource "azurerm_resource_group" "main" {
  name     = "rg-app"
  location = "westeurope"
}

resource "azurerm_user_assigned_identity" "main_api" {
  name                = "id-api"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
}

resource "azurerm_user_assigned_identity" "main_job" {
  name                = "id-job"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.main.name
}

resource "azurerm_role_assignment" "main_api" {
  scope                = azurerm_resource_group.main.id
  role_definition_name = "Reader"
  principal_id         = azurerm_user_assigned_identity.main_api.principal_id
}

resource "azurerm_role_assignment" "main_job" {
  scope                = azurerm_resource_group.main.id
  role_definition_name = "Contributor"
  principal_id         = azurerm_user_assigned_identity.main_job.principal_id
}
