resource "tls_private_key" "slot" {
  for_each = toset(["current", "previous"])

  algorithm = "ED25519"
}

moved {
  from = tls_private_key.slot[0]
  to   = tls_private_key.slot["previous"]
}

moved {
  from = tls_private_key.slot[1]
  to   = tls_private_key.slot["current"]
}
