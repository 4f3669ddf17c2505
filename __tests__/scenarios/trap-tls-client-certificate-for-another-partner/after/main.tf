resource "tls_private_key" "authority" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "authority" {
  private_key_pem       = tls_private_key.authority.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 43800
  allowed_uses          = ["cert_signing"]
  subject {
    common_name = "Partner CA"
  }
}

resource "tls_private_key" "insurer" {
  algorithm = "ED25519"
}

resource "tls_cert_request" "insurer" {
  private_key_pem = tls_private_key.insurer.private_key_pem
  subject {
    common_name = "insurer.example"
  }
}

resource "tls_locally_signed_cert" "insurer" {
  cert_request_pem      = tls_cert_request.insurer.cert_request_pem
  ca_private_key_pem    = tls_private_key.authority.private_key_pem
  ca_cert_pem           = tls_self_signed_cert.authority.cert_pem
  validity_period_hours = 8760
  allowed_uses          = ["client_auth"]
}
