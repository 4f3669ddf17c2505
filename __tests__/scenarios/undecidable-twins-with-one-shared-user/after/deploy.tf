resource "tls_private_key" "deploy" {
  algorithm = "ED25519"
}
