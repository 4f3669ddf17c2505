locals {
  users = yamldecode(file("${path.module}/users.yaml"))
}
resource "random_password" "u" {
  count  = length(local.users)
  length = 24
}

output "passwords" {
  sensitive = true
  value     = zipmap(local.users, random_password.u[*].result)
}
