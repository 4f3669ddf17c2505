resource "random_password" "db" {
  for_each = toset(["app", "report", "admin"])
  length   = 24
}

resource "local_sensitive_file" "db" {
  for_each = toset(["app", "report", "admin"])
  filename = ".terraform-out/db-${each.key}"
  content  = random_password.db[each.key].result
}
