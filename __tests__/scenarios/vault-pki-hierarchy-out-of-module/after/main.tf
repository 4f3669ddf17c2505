resource "vault_mount" "internal_ca" {
  path                  = "pki-internal"
  type                  = "pki"
  description           = "Internal certificates"
  max_lease_ttl_seconds = 315360000
}

resource "vault_pki_secret_backend_root_cert" "root" {
  backend     = vault_mount.internal_ca.path
  type        = "internal"
  common_name = "Internal Root"
  ttl         = "87000h"
  key_type    = "ec"
  key_bits    = 256
}

resource "vault_pki_secret_backend_config_urls" "urls" {
  backend                 = vault_mount.internal_ca.path
  issuing_certificates    = ["https://vault.example.com/v1/pki-internal/ca"]
  crl_distribution_points = ["https://vault.example.com/v1/pki-internal/crl"]
}

resource "vault_pki_secret_backend_role" "issuer" {
  for_each         = toset(["devices", "ingress", "mesh"])
  backend          = vault_mount.internal_ca.path
  name             = each.key
  allowed_domains  = ["${each.key}.example.com"]
  allow_subdomains = true
  max_ttl          = 604800
}
