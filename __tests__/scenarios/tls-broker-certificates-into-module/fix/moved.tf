moved {
  from = tls_private_key.root
  to   = tls_private_key.ca
}

moved {
  from = tls_self_signed_cert.root
  to   = tls_self_signed_cert.ca
}

moved {
  from = tls_private_key.leaf[0]
  to   = module.client["producer"].tls_private_key.this
}

moved {
  from = tls_private_key.leaf[1]
  to   = module.client["consumer"].tls_private_key.this
}

moved {
  from = tls_cert_request.leaf[0]
  to   = module.client["producer"].tls_cert_request.this
}

moved {
  from = tls_cert_request.leaf[1]
  to   = module.client["consumer"].tls_cert_request.this
}

moved {
  from = tls_locally_signed_cert.leaf[0]
  to   = module.client["producer"].tls_locally_signed_cert.this
}

moved {
  from = tls_locally_signed_cert.leaf[1]
  to   = module.client["consumer"].tls_locally_signed_cert.this
}
