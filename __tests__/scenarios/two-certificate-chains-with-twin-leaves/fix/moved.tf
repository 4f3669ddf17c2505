moved {
  from = tls_private_key.ca_1
  to   = module.pki["peer"].tls_private_key.root
}

moved {
  from = tls_self_signed_cert.ca_1
  to   = module.pki["peer"].tls_self_signed_cert.root
}

moved {
  from = tls_private_key.node_b
  to   = module.pki["peer"].tls_private_key.member
}

moved {
  from = tls_cert_request.node_b
  to   = module.pki["peer"].tls_cert_request.member
}

moved {
  from = tls_locally_signed_cert.node_b
  to   = module.pki["peer"].tls_locally_signed_cert.member
}

moved {
  from = tls_private_key.ca_2
  to   = module.pki["client"].tls_private_key.root
}

moved {
  from = tls_self_signed_cert.ca_2
  to   = module.pki["client"].tls_self_signed_cert.root
}

moved {
  from = tls_private_key.node_a
  to   = module.pki["client"].tls_private_key.member
}

moved {
  from = tls_cert_request.node_a
  to   = module.pki["client"].tls_cert_request.member
}

moved {
  from = tls_locally_signed_cert.node_a
  to   = module.pki["client"].tls_locally_signed_cert.member
}
