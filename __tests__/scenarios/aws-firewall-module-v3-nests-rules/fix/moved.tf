moved {
  from = module.database.aws_security_group.sg
  to   = module.database.aws_security_group.this[0]
}

moved {
  from = module.cache.aws_security_group.sg
  to   = module.cache.aws_security_group.this[0]
}

moved {
  from = module.database.aws_vpc_security_group_ingress_rule.in[0]
  to   = module.database.module.rule["metrics"].aws_vpc_security_group_ingress_rule.this
}

moved {
  from = module.database.aws_vpc_security_group_ingress_rule.in[1]
  to   = module.database.module.rule["postgres"].aws_vpc_security_group_ingress_rule.this
}

moved {
  from = module.cache.aws_vpc_security_group_ingress_rule.in[0]
  to   = module.cache.module.rule["redis"].aws_vpc_security_group_ingress_rule.this
}

moved {
  from = module.cache.aws_vpc_security_group_ingress_rule.in[1]
  to   = module.cache.module.rule["metrics"].aws_vpc_security_group_ingress_rule.this
}
