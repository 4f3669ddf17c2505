variable "region" {}

resource "azurerm_resource_group" "this" {
  name     = "rg-recovery-${var.region}"
  location = var.region
}

resource "azurerm_network_security_group" "this" {
  name                = "nsg-recovery"
  location            = var.region
  resource_group_name = azurerm_resource_group.this.name
}

resource "azurerm_network_security_rule" "https" {
  name                        = "https"
  resource_group_name         = azurerm_resource_group.this.name
  network_security_group_name = azurerm_network_security_group.this.name
  priority                    = 100
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"
  source_port_range           = "*"
  destination_port_range      = "443"
  source_address_prefix       = "10.0.0.0/8"
  destination_address_prefix  = "*"
}
