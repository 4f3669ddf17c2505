variable "authority" {}

resource "tls_private_key" "root" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "root" {
  private_key_pem       = tls_private_key.root.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 87600
  allowed_uses          = ["cert_signing", "crl_signing"]

  subject {
    common_name = var.authority
  }
}

resource "tls_private_key" "member" {
  algorithm = "ED25519"
}

resource "tls_cert_request" "member" {
  private_key_pem = tls_private_key.member.private_key_pem

  subject {
    common_name = "etcd.internal"
  }
}

resource "tls_locally_signed_cert" "member" {
  cert_request_pem      = tls_cert_request.member.cert_request_pem
  ca_private_key_pem    = tls_private_key.root.private_key_pem
  ca_cert_pem           = tls_self_signed_cert.root.cert_pem
  validity_period_hours = 8760
  allowed_uses          = ["server_auth", "client_auth"]
}

output "ca_pem" {
  value = tls_self_signed_cert.root.cert_pem
}
