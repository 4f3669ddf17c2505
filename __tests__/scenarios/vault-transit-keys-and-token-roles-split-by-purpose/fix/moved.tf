moved {
  from = vault_mount.transit
  to   = vault_mount.crypto
}

moved {
  from = vault_transit_secret_backend_key.key["k1"]
  to   = vault_transit_secret_backend_key.encryption["cards"]
}

moved {
  from = vault_transit_secret_backend_key.key["k2"]
  to   = vault_transit_secret_backend_key.encryption["addresses"]
}

moved {
  from = vault_transit_secret_backend_key.key["k3"]
  to   = vault_transit_secret_backend_key.signing
}

moved {
  from = vault_token_auth_backend_role.role[0]
  to   = vault_token_auth_backend_role.encryption
}

moved {
  from = vault_token_auth_backend_role.role[1]
  to   = vault_token_auth_backend_role.signing
}
