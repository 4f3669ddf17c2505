resource "azurerm_mssql_database" "billing" {
  name      = "billing"
  server_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop-prod/providers/Microsoft.Sql/servers/acme-sql"
  sku_name  = "S3"

  short_term_retention_policy {
    retention_days = 7
  }

  long_term_retention_policy {
    weekly_retention = "P12W"
    yearly_retention = "P7Y"
    week_of_year     = 1
  }
}
