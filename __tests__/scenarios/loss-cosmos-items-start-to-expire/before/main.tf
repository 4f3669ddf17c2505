resource "azurerm_cosmosdb_sql_container" "carts" {
  name                = "carts"
  resource_group_name = "shop-prod"
  account_name        = "acme-shop"
  database_name       = "shop"
  partition_key_paths = ["/customerId"]
  default_ttl         = -1
}
