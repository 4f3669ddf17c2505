variable "name" {}
resource "random_password" "p" {
  length = 24
}
