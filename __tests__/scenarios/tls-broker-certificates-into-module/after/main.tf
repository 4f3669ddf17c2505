resource "tls_private_key" "ca" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "ca" {
  private_key_pem       = tls_private_key.ca.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 87600
  allowed_uses          = ["cert_signing"]
  subject {
    common_name = "Broker CA"
  }
}

module "client" {
  source   = "./modules/client"
  for_each = toset(["consumer", "producer"])
  name     = each.key
  ca_key   = tls_private_key.ca.private_key_pem
  ca_cert  = tls_self_signed_cert.ca.cert_pem
}
