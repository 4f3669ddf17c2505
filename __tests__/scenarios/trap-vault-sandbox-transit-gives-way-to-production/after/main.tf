# The proof of concept is over. Production starts with keys of its own.
resource "vault_mount" "production" {
  path = "transit-production"
  type = "transit"
}

resource "vault_transit_secret_backend_key" "production" {
  for_each         = toset(["cards", "tokens"])
  backend          = vault_mount.production.path
  name             = each.key
  deletion_allowed = true
}

resource "vault_policy" "tokenizer" {
  name   = "tokenizer"
  policy = "path \"${vault_mount.production.path}/encrypt/*\" { capabilities = [\"update\"] }"
}
