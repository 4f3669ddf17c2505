resource "azurerm_resource_group" "net" {
  name     = "rg-network"
  location = "northeurope"
}
