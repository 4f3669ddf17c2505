resource "tls_private_key" "bastion" {
  algorithm = "ED25519"
}

output "bastion_authorized_key" {
  value = tls_private_key.bastion.public_key_openssh
}
