module "pki" {
  source    = "./modules/pki"
  for_each  = toset(["client", "peer"])
  authority = "etcd ${each.key} CA"
}

output "trust_bundle" {
  value = join("", [for pki in module.pki : pki.ca_pem])
}
