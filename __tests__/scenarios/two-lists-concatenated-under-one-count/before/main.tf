locals {
  a = ["r1", "r2"]
  b = ["w1", "w2"]
}
resource "random_password" "readers" {
  count  = length(local.a)
  length = 24
}

resource "random_password" "writers" {
  count  = length(local.b)
  length = 24
}
