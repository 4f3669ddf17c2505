locals {
  groups = yamldecode(file("${path.module}/groups.yaml"))
}

resource "vault_identity_group" "directory" {
  for_each          = local.groups
  name              = each.value.team
  type              = "external"
  external_policies = true
  metadata          = { source = "directory" }
}

resource "vault_identity_group_alias" "directory" {
  for_each       = local.groups
  name           = each.key
  mount_accessor = vault_auth_backend.directory.accessor
  canonical_id   = vault_identity_group.directory[each.key].id
}

resource "vault_identity_group_policies" "directory" {
  for_each = local.groups
  group_id = vault_identity_group.directory[each.key].id
  policies = each.value.policies
}
