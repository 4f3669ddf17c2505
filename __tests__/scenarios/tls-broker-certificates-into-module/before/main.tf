resource "tls_private_key" "root" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "root" {
  private_key_pem       = tls_private_key.root.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 87600
  allowed_uses          = ["cert_signing"]
  subject {
    common_name = "Broker CA"
  }
}

locals {
  names = ["producer", "consumer"]
}

resource "tls_private_key" "leaf" {
  count     = 2
  algorithm = "ED25519"
}

resource "tls_cert_request" "leaf" {
  count           = 2
  private_key_pem = tls_private_key.leaf[count.index].private_key_pem
  subject {
    common_name = local.names[count.index]
  }
}

resource "tls_locally_signed_cert" "leaf" {
  count                 = 2
  cert_request_pem      = tls_cert_request.leaf[count.index].cert_request_pem
  ca_private_key_pem    = tls_private_key.root.private_key_pem
  ca_cert_pem           = tls_self_signed_cert.root.cert_pem
  validity_period_hours = 8760
  allowed_uses          = ["client_auth"]
}
