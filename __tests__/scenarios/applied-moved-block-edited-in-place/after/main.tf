resource "random_password" "c" {
  length = 24
}

resource "local_sensitive_file" "f" {
  filename = ".terraform-out/f"
  content  = random_password.c.result
}

moved {
  from = random_password.a
  to   = random_password.c
}
