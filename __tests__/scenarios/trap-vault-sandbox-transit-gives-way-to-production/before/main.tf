# Throw-away keys: exportable copies were handed to the proof of concept.
resource "vault_mount" "sandbox" {
  path = "transit-sandbox"
  type = "transit"
}

resource "vault_transit_secret_backend_key" "sandbox" {
  for_each         = toset(["cards", "tokens"])
  backend          = vault_mount.sandbox.path
  name             = each.key
  deletion_allowed = true
  exportable       = true
}

resource "vault_policy" "encrypt" {
  name   = "tokenizer"
  policy = "path \"${vault_mount.sandbox.path}/encrypt/*\" { capabilities = [\"update\"] }"
}
