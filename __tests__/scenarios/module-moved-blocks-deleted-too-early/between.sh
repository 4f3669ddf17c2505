# This environment was last applied while the module used count.
terraform state mv 'module.signing.tls_private_key.slot["previous"]' 'module.signing.tls_private_key.slot[0]'
terraform state mv 'module.signing.tls_private_key.slot["current"]' 'module.signing.tls_private_key.slot[1]'
