moved {
  from = vault_identity_group.team["sre"]
  to   = vault_identity_group.directory["grp-0412"]
}

moved {
  from = vault_identity_group.team["data"]
  to   = vault_identity_group.directory["grp-0198"]
}

moved {
  from = vault_identity_group.team["support"]
  to   = vault_identity_group.directory["grp-0733"]
}

moved {
  from = vault_identity_group_alias.team["sre"]
  to   = vault_identity_group_alias.directory["grp-0412"]
}

moved {
  from = vault_identity_group_alias.team["data"]
  to   = vault_identity_group_alias.directory["grp-0198"]
}

moved {
  from = vault_identity_group_alias.team["support"]
  to   = vault_identity_group_alias.directory["grp-0733"]
}

moved {
  from = vault_identity_group_policies.team["sre"]
  to   = vault_identity_group_policies.directory["grp-0412"]
}

moved {
  from = vault_identity_group_policies.team["data"]
  to   = vault_identity_group_policies.directory["grp-0198"]
}

moved {
  from = vault_identity_group_policies.team["support"]
  to   = vault_identity_group_policies.directory["grp-0733"]
}
