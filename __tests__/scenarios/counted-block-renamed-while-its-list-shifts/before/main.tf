locals {
  users = ["etl", "web", "bi"]
}
resource "random_password" "pw" {
  count  = length(local.users)
  length = 24
}

output "passwords" {
  sensitive = true
  value     = { for i, u in local.users : u => random_password.pw[i].result }
}
