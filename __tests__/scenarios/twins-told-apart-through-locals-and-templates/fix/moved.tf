moved {
  from = tls_private_key.a
  to   = tls_private_key.webhook
}

moved {
  from = tls_private_key.b
  to   = tls_private_key.bastion
}

moved {
  from = tls_private_key.c
  to   = tls_private_key.session
}
