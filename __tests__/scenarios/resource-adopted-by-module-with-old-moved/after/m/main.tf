resource "random_password" "this" {
  count  = 1
  length = 24
}

resource "local_sensitive_file" "f" {
  filename = ".terraform-out/app"
  content  = random_password.this[0].result
}

moved {
  from = random_password.password
  to   = random_password.this[0]
}
