locals {
  relays = toset(["east", "west"])
}

resource "random_uuid" "relay" {
  for_each = local.relays
}

resource "random_integer" "listen" {
  for_each = local.relays
  min      = 20000
  max      = 29999
}

resource "terraform_data" "inventory" {
  for_each = local.relays
  input = {
    host     = "relay-${each.key}"
    id       = random_uuid.relay[each.key].result
    port     = random_integer.listen[each.key].result
    protocol = "udp"
  }
}
