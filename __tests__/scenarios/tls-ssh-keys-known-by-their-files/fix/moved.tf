moved {
  from = tls_private_key.ssh[0]
  to   = tls_private_key.host["runner"]
}

moved {
  from = tls_private_key.ssh[1]
  to   = tls_private_key.host["bastion"]
}

moved {
  from = tls_private_key.ssh[2]
  to   = tls_private_key.host["mirror"]
}

moved {
  from = local_sensitive_file.key[0]
  to   = local_sensitive_file.private["runner"]
}

moved {
  from = local_sensitive_file.key[1]
  to   = local_sensitive_file.private["bastion"]
}

moved {
  from = local_sensitive_file.key[2]
  to   = local_sensitive_file.private["mirror"]
}
