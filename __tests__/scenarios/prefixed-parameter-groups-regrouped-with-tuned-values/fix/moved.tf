moved {
  from = aws_rds_cluster_parameter_group.db[0]
  to   = module.tuning["general_ledger"].aws_rds_cluster_parameter_group.cluster
}

moved {
  from = aws_db_parameter_group.db[0]
  to   = module.tuning["general_ledger"].aws_db_parameter_group.instance
}

moved {
  from = aws_ssm_parameter.group[0]
  to   = module.tuning["general_ledger"].aws_ssm_parameter.published
}

moved {
  from = aws_rds_cluster_parameter_group.db[1]
  to   = module.tuning["product_catalog"].aws_rds_cluster_parameter_group.cluster
}

moved {
  from = aws_db_parameter_group.db[1]
  to   = module.tuning["product_catalog"].aws_db_parameter_group.instance
}

moved {
  from = aws_ssm_parameter.group[1]
  to   = module.tuning["product_catalog"].aws_ssm_parameter.published
}
