moved {
  from = vault_auth_backend.userpass
  to   = vault_auth_backend.services
}

moved {
  from = vault_identity_entity.svc[0]
  to   = module.identity["scheduler"].vault_identity_entity.this
}

moved {
  from = vault_identity_entity.svc[1]
  to   = module.identity["indexer"].vault_identity_entity.this
}

moved {
  from = vault_identity_entity.svc[2]
  to   = module.identity["exporter"].vault_identity_entity.this
}

moved {
  from = vault_identity_entity_alias.svc[0]
  to   = module.identity["scheduler"].vault_identity_entity_alias.login
}

moved {
  from = vault_identity_entity_alias.svc[1]
  to   = module.identity["indexer"].vault_identity_entity_alias.login
}

moved {
  from = vault_identity_entity_alias.svc[2]
  to   = module.identity["exporter"].vault_identity_entity_alias.login
}

moved {
  from = vault_identity_entity_policies.svc[0]
  to   = module.identity["scheduler"].vault_identity_entity_policies.this
}

moved {
  from = vault_identity_entity_policies.svc[1]
  to   = module.identity["indexer"].vault_identity_entity_policies.this
}

moved {
  from = vault_identity_entity_policies.svc[2]
  to   = module.identity["exporter"].vault_identity_entity_policies.this
}
