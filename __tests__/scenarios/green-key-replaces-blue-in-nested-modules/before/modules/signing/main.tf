resource "tls_private_key" "this" {
  algorithm = "ED25519"
}

output "fingerprint" { value = sha256(tls_private_key.this.public_key_pem) }
