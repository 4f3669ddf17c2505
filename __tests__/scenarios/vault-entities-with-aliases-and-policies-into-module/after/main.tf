resource "vault_auth_backend" "services" {
  type = "userpass"
}

module "identity" {
  source = "./modules/identity"
  for_each = {
    exporter  = ["base", "metrics"]
    indexer   = ["base"]
    scheduler = ["base"]
  }
  name     = each.key
  accessor = vault_auth_backend.services.accessor
  policies = each.value
}
