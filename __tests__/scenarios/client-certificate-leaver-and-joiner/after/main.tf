locals {
  operators = toset(["op-112", "op-209", "op-305"])
}

resource "tls_private_key" "operator" {
  for_each = local.operators

  algorithm   = "ECDSA"
  ecdsa_curve = "P256"
}

resource "tls_self_signed_cert" "operator" {
  for_each = local.operators

  private_key_pem       = tls_private_key.operator[each.key].private_key_pem
  validity_period_hours = 87600
  allowed_uses          = ["client_auth"]

  subject {
    common_name = each.key
  }
}
