resource "random_password" "reader" {
  length = 32
}

resource "random_password" "writer" {
  length = 32
}
