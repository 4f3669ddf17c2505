resource "vault_mount" "transit" {
  path = "crypto"
  type = "transit"
}

resource "vault_transit_secret_backend_key" "key" {
  for_each = {
    k1 = ["cards", "aes256-gcm96"]
    k2 = ["addresses", "aes256-gcm96"]
    k3 = ["receipts", "ed25519"]
  }
  backend          = vault_mount.transit.path
  name             = each.value[0]
  type             = each.value[1]
  deletion_allowed = true
}

resource "vault_token_auth_backend_role" "role" {
  count        = 2
  role_name    = ["encryptor", "signer"][count.index]
  token_period = 3600
}
