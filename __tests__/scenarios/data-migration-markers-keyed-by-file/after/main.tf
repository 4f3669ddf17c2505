resource "terraform_data" "applied" {
  for_each         = fileset("${path.module}/migrations", "*.sql")
  input            = each.key
  triggers_replace = filesha256("${path.module}/migrations/${each.key}")
}

resource "local_file" "inventory" {
  filename = "out/inventory.ini"
  content  = "[ledger]\ndb.example.com\n"
}
