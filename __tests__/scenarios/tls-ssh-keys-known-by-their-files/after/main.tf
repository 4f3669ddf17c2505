resource "tls_private_key" "host" {
  for_each  = toset(["bastion", "mirror", "proxy", "runner"])
  algorithm = "ED25519"
}

resource "local_sensitive_file" "private" {
  for_each        = tls_private_key.host
  filename        = "keys/${each.key}"
  content         = each.value.private_key_openssh
  file_permission = "0600"
}

resource "local_file" "public" {
  for_each = tls_private_key.host
  filename = "keys/${each.key}.pub"
  content  = each.value.public_key_openssh
}
