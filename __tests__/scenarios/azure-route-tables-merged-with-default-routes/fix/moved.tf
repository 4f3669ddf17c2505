moved {
  from = azurerm_route_table.spoke1
  to   = azurerm_route_table.spoke["payments"]
}

moved {
  from = azurerm_route_table.spoke2
  to   = azurerm_route_table.spoke["logistics"]
}

moved {
  from = azurerm_route.spoke1
  to   = azurerm_route.to_firewall["payments"]
}

moved {
  from = azurerm_route.spoke2
  to   = azurerm_route.to_firewall["logistics"]
}
