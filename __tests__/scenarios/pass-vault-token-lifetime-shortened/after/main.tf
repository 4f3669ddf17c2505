resource "vault_auth_backend" "machines" {
  type = "approle"
  path = "machines"
}

resource "vault_approle_auth_backend_role" "deploy" {
  backend        = vault_auth_backend.machines.path
  role_name      = "deploy"
  token_policies = ["deploy"]
  token_ttl      = 900
  token_max_ttl  = 3600
}
