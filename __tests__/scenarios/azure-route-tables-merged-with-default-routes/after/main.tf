resource "azurerm_route_table" "spoke" {
  for_each                      = toset(["logistics", "payments"])
  name                          = "rt-${each.key}"
  location                      = "northeurope"
  resource_group_name           = azurerm_resource_group.net.name
  bgp_route_propagation_enabled = false
}

resource "azurerm_route" "to_firewall" {
  for_each               = azurerm_route_table.spoke
  name                   = "default"
  resource_group_name    = each.value.resource_group_name
  route_table_name       = each.value.name
  address_prefix         = "0.0.0.0/0"
  next_hop_type          = "VirtualAppliance"
  next_hop_in_ip_address = "10.0.1.4"
}
