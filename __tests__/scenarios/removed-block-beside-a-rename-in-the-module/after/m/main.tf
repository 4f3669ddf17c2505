variable "name" {}
resource "random_password" "pw" {
  length = 24
}

resource "local_sensitive_file" "f" {
  filename = ".terraform-out/${var.name}"
  content  = random_password.pw.result
}
