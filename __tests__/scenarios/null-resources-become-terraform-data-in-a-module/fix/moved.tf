moved {
  from = null_resource.migrate[0]
  to   = module.schema["ledger"].terraform_data.migrate
}

moved {
  from = null_resource.migrate[1]
  to   = module.schema["audit"].terraform_data.migrate
}

moved {
  from = null_resource.migrate[2]
  to   = module.schema["invoices"].terraform_data.migrate
}
