variable "title" {}
variable "audience" {}
terraform {
  required_providers {
    restapi = {
      source = "hashicorp/restapi"
    }
  }
}

resource "random_string" "code" {
  length  = 10
  special = false
}

resource "time_static" "start" {}

resource "restapi_object" "voucher" {
  path = "/vouchers"
  data = jsonencode({
    title    = var.title
    audience = var.audience
    code     = random_string.code.result
    starts   = time_static.start.rfc3339
    percent  = 15
  })
}
