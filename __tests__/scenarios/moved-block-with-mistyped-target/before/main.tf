resource "tls_private_key" "ca" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P384"
}

resource "random_id" "eu" {
  byte_length = 6
  prefix      = "eu-west-"
}

resource "random_id" "us" {
  byte_length = 6
  prefix      = "us-east-"
}
