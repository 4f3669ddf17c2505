resource "vault_mount" "payments" {
  path    = "payments"
  type    = "kv"
  options = { version = "2" }
}

resource "vault_kv_secret_backend_v2" "payments" {
  mount        = vault_mount.payments.path
  max_versions = 3
}
