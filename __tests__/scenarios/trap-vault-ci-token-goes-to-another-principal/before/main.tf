resource "vault_policy" "build_server" {
  name   = "build-server"
  policy = "path \"secret/data/ci/*\" {capabilities = [\"read\"]}"
}

resource "vault_token" "build_server" {
  policies  = [vault_policy.build_server.name]
  ttl       = "720h"
  renewable = true
  no_parent = true
}

resource "vault_kv_secret_v2" "build_server" {
  mount = "secret"
  name  = "handover/build-server"
  data_json = jsonencode({
    token = vault_token.build_server.client_token
  })
}
