moved {
  from = module.db1.module.parameter_group.aws_db_parameter_group.this
  to   = module.postgres["ledger"].aws_db_parameter_group.engine
}

moved {
  from = module.db1.module.subnet_group[0].aws_db_subnet_group.this
  to   = module.postgres["ledger"].aws_db_subnet_group.private
}

moved {
  from = module.db2.module.parameter_group.aws_db_parameter_group.this
  to   = module.postgres["catalog"].aws_db_parameter_group.engine
}

moved {
  from = module.db2.module.subnet_group[0].aws_db_subnet_group.this
  to   = module.postgres["catalog"].aws_db_subnet_group.private
}
