locals {
  cells = toset(["bergen", "dublin"])
  settings = {
    for cell in local.cells : cell => {
      resolvers     = random_shuffle.dns[cell].result
      backup_minute = random_integer.backup_offset[cell].result
    }
  }
}

resource "random_shuffle" "dns" {
  for_each     = local.cells
  input        = [for zone in range(3) : "10.0.${zone}.2"]
  result_count = 2
}

resource "random_integer" "backup_offset" {
  for_each = local.cells
  min      = 0
  max      = 59
}

resource "tls_private_key" "cell" {
  for_each  = local.cells
  algorithm = "ED25519"
}

resource "local_file" "config" {
  for_each = local.settings
  filename = "out/${each.key}/settings.json"
  content  = jsonencode(each.value)
}

resource "local_file" "verifier" {
  for_each = tls_private_key.cell
  filename = "out/${each.key}/signing.pub"
  content  = each.value.public_key_openssh
}
