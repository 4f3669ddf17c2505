locals {
  files = sort(fileset("${path.module}/migrations", "*.sql"))
}

resource "terraform_data" "migration" {
  count            = length(local.files)
  triggers_replace = filesha256("${path.module}/migrations/${local.files[count.index]}")
}

resource "local_file" "hosts" {
  filename = "out/inventory.ini"
  content  = "[ledger]\ndb.example.com\n"
}
