resource "tls_private_key" "ca" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "ca" {
  private_key_pem       = tls_private_key.ca.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 43800
  allowed_uses          = ["cert_signing"]
  subject {
    common_name = "Partner CA"
  }
}

resource "tls_private_key" "courier" {
  algorithm = "ED25519"
}

resource "tls_cert_request" "courier" {
  private_key_pem = tls_private_key.courier.private_key_pem
  subject {
    common_name = "courier.example"
  }
}

resource "tls_locally_signed_cert" "courier" {
  cert_request_pem      = tls_cert_request.courier.cert_request_pem
  ca_private_key_pem    = tls_private_key.ca.private_key_pem
  ca_cert_pem           = tls_self_signed_cert.ca.cert_pem
  validity_period_hours = 8760
  allowed_uses          = ["client_auth"]
}
