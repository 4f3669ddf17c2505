locals {
  users = ["etl", "web", "bi"]
}
resource "random_password" "u" {
  count  = length(local.users)
  length = 24
}

output "passwords" {
  sensitive = true
  value     = zipmap(local.users, random_password.u[*].result)
}
