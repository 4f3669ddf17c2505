resource "tls_private_key" "jwt" {
  algorithm = "ED25519"
}

output "jwt_verification_key" {
  value = tls_private_key.jwt.public_key_pem
}
