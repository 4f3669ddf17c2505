variable "days" {}

resource "time_rotating" "this" {
  rotation_days = var.days
}

resource "random_bytes" "this" {
  length = 32
  keepers = {
    at = time_rotating.this.id
  }
}

output "value" {
  value = random_bytes.this.base64
}
