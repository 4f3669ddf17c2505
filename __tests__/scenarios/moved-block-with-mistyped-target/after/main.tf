resource "tls_private_key" "root_authority" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P384"
}

resource "random_id" "shard" {
  for_each = toset(["eu-west", "us-east"])

  byte_length = 6
  prefix      = "${each.key}-"
}
