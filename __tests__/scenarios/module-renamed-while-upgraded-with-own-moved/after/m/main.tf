resource "random_password" "this" {
  length = 24
}

resource "local_sensitive_file" "f" {
  filename = ".terraform-out/app"
  content  = random_password.this.result
}

moved {
  from = random_password.pw
  to   = random_password.this
}
