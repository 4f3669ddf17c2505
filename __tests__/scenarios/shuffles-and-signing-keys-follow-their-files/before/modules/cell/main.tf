variable "name" {}

resource "random_shuffle" "resolvers" {
  input        = ["10.0.0.2", "10.0.1.2", "10.0.2.2"]
  result_count = 2
}

resource "random_integer" "minute" {
  min = 0
  max = 59
}

resource "tls_private_key" "signing" {
  algorithm = "ED25519"
}

resource "local_file" "settings" {
  filename = "out/${var.name}/settings.json"
  content  = jsonencode({ resolvers = random_shuffle.resolvers.result, backup_minute = random_integer.minute.result })
}

resource "local_file" "public_key" {
  filename = "out/${var.name}/signing.pub"
  content  = tls_private_key.signing.public_key_openssh
}
