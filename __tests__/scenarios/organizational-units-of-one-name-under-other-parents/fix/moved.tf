moved {
  from = aws_organizations_policy.stay
  to   = aws_organizations_policy.guardrail
}

moved {
  from = aws_organizations_organizational_unit.workloads_prod
  to   = module.stages["apps"].aws_organizations_organizational_unit.this["Prod"]
}

moved {
  from = aws_organizations_organizational_unit.workloads_test
  to   = module.stages["apps"].aws_organizations_organizational_unit.this["Test"]
}

moved {
  from = aws_organizations_policy_attachment.workloads_prod
  to   = module.stages["apps"].aws_organizations_policy_attachment.this["Prod"]
}

moved {
  from = aws_organizations_policy_attachment.workloads_test
  to   = module.stages["apps"].aws_organizations_policy_attachment.this["Test"]
}
