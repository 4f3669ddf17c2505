resource "tls_private_key" "node" {
  count     = 3
  algorithm = "ED25519"
}

resource "local_sensitive_file" "f" {
  count    = 3
  filename = ".terraform-out/${format("node-%02d", count.index + 1)}"
  content  = tls_private_key.node[count.index].private_key_pem
}
