resource "azurerm_network_security_group" "edge" {
  name                = "nsg-edge"
  location            = azurerm_resource_group.hub.location
  resource_group_name = azurerm_resource_group.hub.name
}

resource "azurerm_network_security_rule" "inbound" {
  for_each                    = { amqp = [100, "5671"], https = [200, "443"], mqtt = [300, "8883"] }
  name                        = "allow-${each.key}"
  priority                    = each.value[0]
  destination_port_range      = each.value[1]
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  source_address_prefix       = "Internet"
  destination_address_prefix  = "*"
  resource_group_name         = azurerm_resource_group.hub.name
  network_security_group_name = azurerm_network_security_group.edge.name
}

resource "azurerm_route_table" "edge" {
  name                          = "rt-edge"
  location                      = azurerm_resource_group.hub.location
  resource_group_name           = azurerm_resource_group.hub.name
  bgp_route_propagation_enabled = false
}

resource "azurerm_route" "via_firewall" {
  name                   = "default"
  resource_group_name    = azurerm_resource_group.hub.name
  route_table_name       = azurerm_route_table.edge.name
  address_prefix         = "0.0.0.0/0"
  next_hop_type          = "VirtualAppliance"
  next_hop_in_ip_address = "10.0.0.68"
}
