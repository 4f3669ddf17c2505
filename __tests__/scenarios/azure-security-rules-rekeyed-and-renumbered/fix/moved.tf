moved {
  from = azurerm_network_security_group.nsg1
  to   = azurerm_network_security_group.edge
}

moved {
  from = azurerm_network_security_rule.rule["100"]
  to   = azurerm_network_security_rule.inbound["https"]
}

moved {
  from = azurerm_network_security_rule.rule["200"]
  to   = azurerm_network_security_rule.inbound["mqtt"]
}

moved {
  from = azurerm_network_security_rule.rule["300"]
  to   = azurerm_network_security_rule.inbound["amqp"]
}

moved {
  from = azurerm_route_table.rt1
  to   = azurerm_route_table.edge
}

moved {
  from = azurerm_route.r1
  to   = azurerm_route.via_firewall
}
