variable "host" { type = string }

resource "tls_private_key" "this" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P256"
}

resource "tls_cert_request" "this" {
  private_key_pem = tls_private_key.this.private_key_pem
  dns_names       = [var.host]

  subject {
    common_name = var.host
  }
}

moved {
  from = tls_private_key.key
  to   = tls_private_key.this
}
