moved {
  from = postgresql_database.db["gl"]
  to   = module.database["ledger"].postgresql_database.this
}

moved {
  from = postgresql_database.db["crm"]
  to   = module.database["customers"].postgresql_database.this
}

moved {
  from = postgresql_schema.s["gl.app"]
  to   = module.database["ledger"].postgresql_schema.app
}

moved {
  from = postgresql_schema.s["crm.app"]
  to   = module.database["customers"].postgresql_schema.app
}

moved {
  from = postgresql_schema.s["gl.audit"]
  to   = module.database["ledger"].postgresql_schema.audit
}

moved {
  from = postgresql_extension.e["gl"]
  to   = module.database["ledger"].postgresql_extension.this["pg_trgm"]
}

moved {
  from = postgresql_extension.e["crm"]
  to   = module.database["customers"].postgresql_extension.this["pg_trgm"]
}
