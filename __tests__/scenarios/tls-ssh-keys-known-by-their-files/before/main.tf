locals {
  hosts = ["runner", "bastion", "mirror"]
}

resource "tls_private_key" "ssh" {
  count     = 3
  algorithm = "ED25519"
}

resource "local_sensitive_file" "key" {
  count           = 3
  filename        = "keys/${local.hosts[count.index]}"
  content         = tls_private_key.ssh[count.index].private_key_openssh
  file_permission = "0600"
}
