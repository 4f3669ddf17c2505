module "db1" {
  source     = "./modules/rds"
  service    = "ledger"
  subnet_ids = [aws_subnet.db["b"].id, aws_subnet.db["a"].id]
  parameters = { log_connections = "1" }
}

module "db2" {
  source     = "./modules/rds"
  service    = "catalog"
  subnet_ids = [aws_subnet.db["b"].id, aws_subnet.db["a"].id]
  parameters = { log_connections = "1" }
}
