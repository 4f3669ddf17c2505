resource "vault_mount" "crypto" {
  path        = "crypto"
  type        = "transit"
  description = "Application keys"
}

resource "vault_transit_secret_backend_key" "encryption" {
  for_each           = toset(["cards", "addresses", "phones"])
  backend            = vault_mount.crypto.path
  name               = each.key
  auto_rotate_period = 2592000
}

resource "vault_transit_secret_backend_key" "signing" {
  backend = vault_mount.crypto.path
  name    = "receipts"
  type    = "ed25519"
}

resource "vault_token_auth_backend_role" "encryption" {
  role_name    = "encryptor"
  token_period = 900
  orphan       = true
}

resource "vault_token_auth_backend_role" "signing" {
  role_name    = "signer"
  token_period = 900
  orphan       = true
}
