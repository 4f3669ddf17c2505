resource "azurerm_route_table" "spoke1" {
  name                = "rt-payments"
  location            = "northeurope"
  resource_group_name = azurerm_resource_group.net.name
}

resource "azurerm_route_table" "spoke2" {
  name                = "rt-logistics"
  location            = "northeurope"
  resource_group_name = azurerm_resource_group.net.name
}

resource "azurerm_route" "spoke1" {
  name                   = "default"
  resource_group_name    = azurerm_resource_group.net.name
  route_table_name       = azurerm_route_table.spoke1.name
  address_prefix         = "0.0.0.0/0"
  next_hop_type          = "VirtualAppliance"
  next_hop_in_ip_address = "10.0.0.4"
}

resource "azurerm_route" "spoke2" {
  name                   = "default"
  resource_group_name    = azurerm_resource_group.net.name
  route_table_name       = azurerm_route_table.spoke2.name
  address_prefix         = "0.0.0.0/0"
  next_hop_type          = "VirtualAppliance"
  next_hop_in_ip_address = "10.0.0.4"
}
