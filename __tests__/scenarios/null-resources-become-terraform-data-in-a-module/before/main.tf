locals {
  schemas = ["ledger", "audit", "invoices"]
}

resource "null_resource" "migrate" {
  count = length(local.schemas)

  triggers = {
    schema   = local.schemas[count.index]
    revision = "42"
  }
}
