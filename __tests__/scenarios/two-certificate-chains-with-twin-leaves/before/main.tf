resource "tls_private_key" "ca_1" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "ca_1" {
  private_key_pem       = tls_private_key.ca_1.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 87600
  allowed_uses          = ["cert_signing", "crl_signing"]

  subject {
    common_name = "etcd peer CA"
  }
}

resource "tls_private_key" "node_b" {
  algorithm = "ED25519"
}

resource "tls_cert_request" "node_b" {
  private_key_pem = tls_private_key.node_b.private_key_pem

  subject {
    common_name = "etcd.internal"
  }
}

resource "tls_locally_signed_cert" "node_b" {
  cert_request_pem      = tls_cert_request.node_b.cert_request_pem
  ca_private_key_pem    = tls_private_key.ca_1.private_key_pem
  ca_cert_pem           = tls_self_signed_cert.ca_1.cert_pem
  validity_period_hours = 8760
  allowed_uses          = ["server_auth", "client_auth"]
}

resource "tls_private_key" "ca_2" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "ca_2" {
  private_key_pem       = tls_private_key.ca_2.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 87600
  allowed_uses          = ["cert_signing", "crl_signing"]

  subject {
    common_name = "etcd client CA"
  }
}

resource "tls_private_key" "node_a" {
  algorithm = "ED25519"
}

resource "tls_cert_request" "node_a" {
  private_key_pem = tls_private_key.node_a.private_key_pem

  subject {
    common_name = "etcd.internal"
  }
}

resource "tls_locally_signed_cert" "node_a" {
  cert_request_pem      = tls_cert_request.node_a.cert_request_pem
  ca_private_key_pem    = tls_private_key.ca_2.private_key_pem
  ca_cert_pem           = tls_self_signed_cert.ca_2.cert_pem
  validity_period_hours = 8760
  allowed_uses          = ["server_auth", "client_auth"]
}
