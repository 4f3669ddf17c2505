resource "random_password" "this" {
  length = 24
}

output "pw" {
  sensitive = true
  value     = random_password.this.result
}
moved {
  from = random_password.pw
  to   = random_password.this
}
