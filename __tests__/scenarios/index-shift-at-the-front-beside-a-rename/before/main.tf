locals {
  sites = ["blog", "docs", "shop"]
}

resource "tls_private_key" "key" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P256"
}

resource "tls_self_signed_cert" "site" {
  count = length(local.sites)

  private_key_pem       = tls_private_key.key.private_key_pem
  dns_names             = ["${local.sites[count.index]}.example.com"]
  validity_period_hours = 87600
  allowed_uses          = ["server_auth"]
}

resource "local_file" "vhost" {
  count = length(local.sites)

  filename = "out/${local.sites[count.index]}.conf"
  content  = "server_name ${local.sites[count.index]}.example.com;\n"
}
