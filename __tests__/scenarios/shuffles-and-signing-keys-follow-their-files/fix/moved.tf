moved {
  from = module.first.random_shuffle.resolvers
  to   = random_shuffle.dns["dublin"]
}

moved {
  from = module.first.random_integer.minute
  to   = random_integer.backup_offset["dublin"]
}

moved {
  from = module.first.tls_private_key.signing
  to   = tls_private_key.cell["dublin"]
}

moved {
  from = module.first.local_file.settings
  to   = local_file.config["dublin"]
}

moved {
  from = module.first.local_file.public_key
  to   = local_file.verifier["dublin"]
}

moved {
  from = module.second.random_shuffle.resolvers
  to   = random_shuffle.dns["bergen"]
}

moved {
  from = module.second.random_integer.minute
  to   = random_integer.backup_offset["bergen"]
}

moved {
  from = module.second.tls_private_key.signing
  to   = tls_private_key.cell["bergen"]
}

moved {
  from = module.second.local_file.settings
  to   = local_file.config["bergen"]
}

moved {
  from = module.second.local_file.public_key
  to   = local_file.verifier["bergen"]
}
