variable "users" {}
resource "random_password" "pw" {
  count  = length(var.users)
  length = 24
}

resource "local_sensitive_file" "cfg" {
  filename = ".terraform-out/cfg"
  content  = "x"
}
