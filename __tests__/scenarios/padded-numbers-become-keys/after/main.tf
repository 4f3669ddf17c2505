resource "tls_private_key" "node" {
  for_each  = toset([for i in range(3) : format("node-%02d", i + 1)])
  algorithm = "ED25519"
}

resource "local_sensitive_file" "f" {
  count    = 3
  filename = ".terraform-out/${format("node-%02d", count.index + 1)}"
  content  = tls_private_key.node[format("node-%02d", count.index + 1)].private_key_pem
}
