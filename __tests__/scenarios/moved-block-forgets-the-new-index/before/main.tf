resource "random_password" "a" {
  length = 24
}

resource "local_sensitive_file" "f" {
  filename = ".terraform-out/f"
  content  = random_password.a.result
}
