# Add the next generation and drop the oldest every half year. The last one signs.
resource "tls_private_key" "signing" {
  for_each    = toset(local.generations)
  algorithm   = "ECDSA"
  ecdsa_curve = "P256"
}

resource "random_uuid" "key_id" {
  for_each = toset(local.generations)
}

resource "time_static" "issued" {
  for_each = toset(local.generations)
}

resource "local_file" "key_set" {
  filename = "out/keys.json"
  content  = jsonencode([for g in local.generations : { kid = random_uuid.key_id[g].result, pem = tls_private_key.signing[g].public_key_pem, issued = time_static.issued[g].unix }])
}
