variable "name" {}
variable "ca_key" {}
variable "ca_cert" {}

resource "tls_private_key" "this" {
  algorithm = "ED25519"
}

resource "tls_cert_request" "this" {
  private_key_pem = tls_private_key.this.private_key_pem
  subject {
    common_name = var.name
  }
}

resource "tls_locally_signed_cert" "this" {
  cert_request_pem      = tls_cert_request.this.cert_request_pem
  ca_private_key_pem    = var.ca_key
  ca_cert_pem           = var.ca_cert
  validity_period_hours = 8760
  early_renewal_hours   = 720
  allowed_uses          = ["client_auth"]
}
