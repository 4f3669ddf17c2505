resource "tls_private_key" "k1" {
  algorithm = "ED25519"
}

resource "tls_private_key" "k2" {
  algorithm = "ED25519"
}
