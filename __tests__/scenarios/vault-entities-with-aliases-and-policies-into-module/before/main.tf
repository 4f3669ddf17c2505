locals {
  services = ["scheduler", "indexer", "exporter"]
}

resource "vault_auth_backend" "userpass" {
  type = "userpass"
}

resource "vault_identity_entity" "svc" {
  count             = 3
  name              = "svc-${local.services[count.index]}"
  external_policies = true
}

resource "vault_identity_entity_alias" "svc" {
  count          = 3
  name           = local.services[count.index]
  mount_accessor = vault_auth_backend.userpass.accessor
  canonical_id   = vault_identity_entity.svc[count.index].id
}

resource "vault_identity_entity_policies" "svc" {
  count     = 3
  entity_id = vault_identity_entity.svc[count.index].id
  policies  = ["base"]
}
