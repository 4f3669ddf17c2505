variable "name" {}

resource "random_uuid" "id" {}

resource "random_integer" "port" {
  min = 20000
  max = 29999
}

resource "terraform_data" "record" {
  input = {
    host = var.name
    id   = random_uuid.id.result
    port = random_integer.port.result
  }
}
