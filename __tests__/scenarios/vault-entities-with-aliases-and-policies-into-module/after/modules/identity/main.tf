variable "name" {}
variable "accessor" {}
variable "policies" {}

resource "vault_identity_entity" "this" {
  name              = "svc-${var.name}"
  external_policies = true
  metadata = {
    kind = "service"
  }
}

resource "vault_identity_entity_alias" "login" {
  name           = var.name
  mount_accessor = var.accessor
  canonical_id   = vault_identity_entity.this.id
}

resource "vault_identity_entity_policies" "this" {
  entity_id = vault_identity_entity.this.id
  policies  = var.policies
}
