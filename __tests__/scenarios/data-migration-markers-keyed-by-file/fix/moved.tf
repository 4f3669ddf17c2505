moved {
  from = terraform_data.migration[0]
  to   = terraform_data.applied["001_accounts.sql"]
}

moved {
  from = terraform_data.migration[1]
  to   = terraform_data.applied["002_entries.sql"]
}

moved {
  from = terraform_data.migration[2]
  to   = terraform_data.applied["003_entries_amount.sql"]
}

moved {
  from = local_file.hosts
  to   = local_file.inventory
}
