locals {
  a   = ["r1", "r2"]
  b   = ["w1", "w2"]
  all = concat(local.b, local.a)
}
resource "random_password" "users" {
  count  = length(local.all)
  length = 24
}
