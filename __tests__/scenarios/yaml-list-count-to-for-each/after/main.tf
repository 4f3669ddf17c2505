locals {
  users = yamldecode(file("${path.module}/users.yaml"))
}
resource "random_password" "u" {
  for_each = toset(local.users)
  length   = 24
}

output "passwords" {
  sensitive = true
  value     = { for k, p in random_password.u : k => p.result }
}
