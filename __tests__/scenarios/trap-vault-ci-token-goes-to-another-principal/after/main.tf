# The build server is switched off, and its token must be revoked.

resource "vault_policy" "deploy_agent" {
  name   = "deploy-agent"
  policy = "path \"secret/data/ci/*\" {capabilities = [\"read\"]}"
}

resource "vault_token" "deploy_agent" {
  policies  = [vault_policy.deploy_agent.name]
  ttl       = "720h"
  renewable = true
  no_parent = true
}

resource "vault_kv_secret_v2" "deploy_agent" {
  mount = "secret"
  name  = "handover/deploy-agent"
  data_json = jsonencode({
    token = vault_token.deploy_agent.client_token
  })
}
