resource "random_password" "metrics" {
  length = 24
}

resource "random_password" "main" {
  length = 24
}

resource "local_sensitive_file" "app" {
  filename = ".terraform-out/app"
  content  = random_password.main.result
}

resource "local_sensitive_file" "metrics" {
  filename = ".terraform-out/metrics"
  content  = random_password.metrics.result
}
