resource "random_password" "db" {
  for_each = toset(["users"])
  length   = 24
}

resource "local_sensitive_file" "db" {
  for_each = toset(["users"])
  filename = ".terraform-out/db-${each.key}"
  content  = random_password.db[each.key].result
}

resource "random_password" "webhook" {
  for_each = toset(["orders"])
  length   = 24
}

resource "terraform_data" "webhook" {
  for_each = toset(["orders"])
  input    = { url = "https://hooks.example.com/${each.key}", secret = random_password.webhook[each.key].result }
}
