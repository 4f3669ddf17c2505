moved {
  from = tls_private_key.ca
  to   = tls_private_key.authority
}

moved {
  from = tls_self_signed_cert.ca
  to   = tls_self_signed_cert.authority
}
