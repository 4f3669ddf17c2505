variable "host" { type = string }

resource "tls_private_key" "key" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P256"
}

resource "tls_cert_request" "this" {
  private_key_pem = tls_private_key.key.private_key_pem
  dns_names       = [var.host]

  subject {
    common_name = var.host
  }
}
