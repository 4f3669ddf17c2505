moved {
  from = tls_private_key.key
  to   = tls_private_key.signing
}
