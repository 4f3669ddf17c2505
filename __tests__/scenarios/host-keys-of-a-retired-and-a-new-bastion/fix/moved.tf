moved {
  from = tls_private_key.host[0]
  to   = module.bastion["osl"].tls_private_key.ssh
}

moved {
  from = random_password.console[0]
  to   = module.bastion["osl"].random_password.break_glass
}

moved {
  from = local_sensitive_file.bundle[0]
  to   = module.bastion["osl"].local_sensitive_file.this
}

moved {
  from = tls_private_key.host[2]
  to   = module.bastion["lis"].tls_private_key.ssh
}

moved {
  from = random_password.console[2]
  to   = module.bastion["lis"].random_password.break_glass
}

moved {
  from = local_sensitive_file.bundle[2]
  to   = module.bastion["lis"].local_sensitive_file.this
}
