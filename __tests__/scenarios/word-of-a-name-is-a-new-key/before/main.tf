resource "random_password" "grafana_admin" {
  length = 24
}

resource "terraform_data" "grafana" {
  input = { app = "grafana", password = random_password.grafana_admin.result }
}

resource "random_password" "db" {
  for_each = toset(["app", "report"])
  length   = 24
}

resource "local_sensitive_file" "db" {
  for_each = toset(["app", "report"])
  filename = ".terraform-out/db-${each.key}"
  content  = random_password.db[each.key].result
}
