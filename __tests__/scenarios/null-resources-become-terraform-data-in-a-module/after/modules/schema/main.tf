variable "name" { type = string }

resource "terraform_data" "migrate" {
  triggers_replace = {
    schema   = var.name
    revision = "42"
  }
}
