variable "name" {}

resource "random_password" "cookie" {
  length  = 40
  special = false
}

resource "random_password" "admin" {
  length  = 40
  special = false
}

resource "kubernetes_secret_v1" "this" {
  metadata {
    name      = var.name
    namespace = "default"
  }
  data = { admin-user = "admin", admin-password = random_password.admin.result, cookie-key = random_password.cookie.result }
}
