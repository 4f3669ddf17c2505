resource "azurerm_resource_group" "hub" {
  name     = "rg-hub"
  location = "northeurope"
}
