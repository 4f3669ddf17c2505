moved {
  from = module.pki.vault_mount.this
  to   = vault_mount.internal_ca
}

moved {
  from = module.pki.vault_pki_secret_backend_root_cert.this
  to   = vault_pki_secret_backend_root_cert.root
}

moved {
  from = module.pki.vault_pki_secret_backend_config_urls.this
  to   = vault_pki_secret_backend_config_urls.urls
}

moved {
  from = module.pki.vault_pki_secret_backend_role.server
  to   = vault_pki_secret_backend_role.issuer["mesh"]
}

moved {
  from = module.pki.vault_pki_secret_backend_role.client
  to   = vault_pki_secret_backend_role.issuer["devices"]
}
