resource "tls_private_key" "backup" {
  algorithm = "ED25519"
}
