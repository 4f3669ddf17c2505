moved {
  from = module.db_stock.random_password.owner
  to   = random_password.login["inventory"]
}

moved {
  from = module.db_delivery.random_password.owner
  to   = random_password.login["shipping"]
}

moved {
  from = module.db_stock.postgresql_role.owner
  to   = postgresql_role.login["inventory"]
}

moved {
  from = module.db_delivery.postgresql_role.owner
  to   = postgresql_role.login["shipping"]
}

moved {
  from = module.db_stock.postgresql_database.db
  to   = module.database["inventory"].postgresql_database.this
}

moved {
  from = module.db_delivery.postgresql_database.db
  to   = module.database["shipping"].postgresql_database.this
}
