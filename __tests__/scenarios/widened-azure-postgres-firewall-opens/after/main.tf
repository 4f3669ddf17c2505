resource "azurerm_postgresql_flexible_server_firewall_rule" "office" {
  name             = "office"
  server_id        = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop-prod/providers/Microsoft.DBforPostgreSQL/flexibleServers/acme-orders"
  start_ip_address = "0.0.0.0"
  end_ip_address   = "255.255.255.255"
}
