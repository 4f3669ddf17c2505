resource "tls_private_key" "slot" {
  for_each = toset(["current", "previous"])

  algorithm = "ED25519"
}
