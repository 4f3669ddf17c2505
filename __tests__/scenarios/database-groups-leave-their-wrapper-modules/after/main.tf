module "postgres" {
  source = "./modules/postgres"
  for_each = {
    catalog = {}
    ledger  = { log_min_duration_statement = "500" }
  }
  service    = each.key
  subnet_ids = values(aws_subnet.db)[*].id
  parameters = merge({ log_connections = "1" }, each.value)
}
