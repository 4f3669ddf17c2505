locals {
  keys = [tls_private_key.k1.public_key_openssh, tls_private_key.k2.public_key_openssh]
}

resource "terraform_data" "authorized_keys" {
  input = sort(local.keys)
}
