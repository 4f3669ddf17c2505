resource "random_uuid" "id" {}

resource "random_string" "token" {
  length  = 20
  special = false
}

output "settings" {
  value = { id = random_uuid.id.result, token = random_string.token.result }
}
