resource "vault_mount" "this" {
  path                  = "pki-internal"
  type                  = "pki"
  max_lease_ttl_seconds = 315360000
}

resource "vault_pki_secret_backend_root_cert" "this" {
  backend     = vault_mount.this.path
  type        = "internal"
  common_name = "Internal Root"
  ttl         = "87000h"
  key_type    = "ec"
  key_bits    = 256
}

resource "vault_pki_secret_backend_config_urls" "this" {
  backend              = vault_mount.this.path
  issuing_certificates = ["http://vault.example.com/v1/pki-internal/ca"]
}

resource "vault_pki_secret_backend_role" "server" {
  backend          = vault_mount.this.path
  name             = "mesh"
  allowed_domains  = ["mesh.example.com"]
  allow_subdomains = true
  max_ttl          = 2592000
}

resource "vault_pki_secret_backend_role" "client" {
  backend          = vault_mount.this.path
  name             = "devices"
  allowed_domains  = ["devices.example.com"]
  allow_subdomains = true
  max_ttl          = 2592000
}
