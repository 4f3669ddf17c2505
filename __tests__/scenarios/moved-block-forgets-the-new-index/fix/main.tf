resource "random_password" "b" {
  count  = 1
  length = 24
}

resource "local_sensitive_file" "f" {
  filename = ".terraform-out/f"
  content  = random_password.b[0].result
}

moved {
  from = random_password.a
  to   = random_password.b[0]
}
