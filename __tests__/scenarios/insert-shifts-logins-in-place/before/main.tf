locals {
  users = ["etl", "web", "bi"]
}
resource "random_password" "u" {
  count  = length(local.users)
  length = 24
}

resource "terraform_data" "login" {
  count = length(local.users)
  input = { user = local.users[count.index], password = random_password.u[count.index].result }
}
