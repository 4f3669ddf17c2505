moved {
  from = tls_private_key.client["op-112"]
  to   = tls_private_key.operator["op-112"]
}

moved {
  from = tls_self_signed_cert.client["op-112"]
  to   = tls_self_signed_cert.operator["op-112"]
}

moved {
  from = tls_private_key.client["op-305"]
  to   = tls_private_key.operator["op-305"]
}

moved {
  from = tls_self_signed_cert.client["op-305"]
  to   = tls_self_signed_cert.operator["op-305"]
}
