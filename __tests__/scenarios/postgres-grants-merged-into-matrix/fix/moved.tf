moved {
  from = postgresql_schema.raw
  to   = postgresql_schema.layer["raw"]
}

moved {
  from = postgresql_schema.marts
  to   = postgresql_schema.layer["marts"]
}

moved {
  from = postgresql_grant.bi
  to   = postgresql_grant.access["analyst:marts"]
}

moved {
  from = postgresql_grant.etl_in
  to   = postgresql_grant.access["loader:raw"]
}

moved {
  from = postgresql_grant.etl_out
  to   = postgresql_grant.access["loader:marts"]
}
