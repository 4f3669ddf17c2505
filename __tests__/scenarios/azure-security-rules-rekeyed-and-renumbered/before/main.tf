resource "azurerm_network_security_group" "nsg1" {
  name                = "nsg-edge"
  location            = azurerm_resource_group.hub.location
  resource_group_name = azurerm_resource_group.hub.name
}

resource "azurerm_network_security_rule" "rule" {
  for_each                    = { 100 = ["https", "443"], 200 = ["mqtt", "8883"], 300 = ["amqp", "5671"] }
  name                        = "allow-${each.value[0]}"
  priority                    = each.key
  destination_port_range      = each.value[1]
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  source_address_prefix       = "*"
  destination_address_prefix  = "*"
  resource_group_name         = azurerm_resource_group.hub.name
  network_security_group_name = azurerm_network_security_group.nsg1.name
}

resource "azurerm_route_table" "rt1" {
  name                = "rt-edge"
  location            = azurerm_resource_group.hub.location
  resource_group_name = azurerm_resource_group.hub.name
}

resource "azurerm_route" "r1" {
  name                   = "default"
  resource_group_name    = azurerm_resource_group.hub.name
  route_table_name       = azurerm_route_table.rt1.name
  address_prefix         = "0.0.0.0/0"
  next_hop_type          = "VirtualAppliance"
  next_hop_in_ip_address = "10.0.0.4"
}
