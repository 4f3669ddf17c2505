variable "pw" {}
resource "local_sensitive_file" "f" {
  filename = ".terraform-out/a"
  content  = var.pw
}
