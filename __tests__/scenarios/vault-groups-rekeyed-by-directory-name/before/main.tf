locals {
  teams = { sre = "grp-0412", data = "grp-0198", support = "grp-0733" }
}

resource "vault_identity_group" "team" {
  for_each          = local.teams
  name              = each.key
  type              = "external"
  external_policies = true
}

resource "vault_identity_group_alias" "team" {
  for_each       = local.teams
  name           = each.value
  mount_accessor = vault_auth_backend.directory.accessor
  canonical_id   = vault_identity_group.team[each.key].id
}

resource "vault_identity_group_policies" "team" {
  for_each = local.teams
  group_id = vault_identity_group.team[each.key].id
  policies = each.key == "sre" ? ["read", "operate"] : ["read"]
}
