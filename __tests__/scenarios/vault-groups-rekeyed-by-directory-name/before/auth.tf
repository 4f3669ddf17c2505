resource "vault_auth_backend" "directory" {
  type = "ldap"
  path = "directory"
}
