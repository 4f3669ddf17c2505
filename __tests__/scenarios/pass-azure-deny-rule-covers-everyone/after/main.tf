resource "azurerm_network_security_rule" "no_rdp" {
  name                        = "no-rdp"
  resource_group_name         = "shop-prod"
  network_security_group_name = "app"
  priority                    = 200
  direction                   = "Inbound"
  access                      = "Deny"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "3389"
  source_address_prefix       = "*"
  destination_address_prefix  = "*"
}
