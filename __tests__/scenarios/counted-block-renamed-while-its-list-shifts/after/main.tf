locals {
  users = ["web", "bi"]
}
resource "random_password" "db" {
  count  = length(local.users)
  length = 24
}

output "passwords" {
  sensitive = true
  value     = { for i, u in local.users : u => random_password.db[i].result }
}
