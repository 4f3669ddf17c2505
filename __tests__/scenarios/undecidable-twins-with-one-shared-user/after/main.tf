locals {
  keys = { backup = tls_private_key.backup, deploy = tls_private_key.deploy }
}

resource "terraform_data" "authorized_keys" {
  input = sort([for key in values(local.keys) : key.public_key_openssh])
}
