resource "random_password" "shared" {
  length = 24
}

resource "local_sensitive_file" "api" {
  filename = ".terraform-out/api"
  content  = random_password.shared.result
}

resource "local_sensitive_file" "worker" {
  filename = ".terraform-out/worker"
  content  = random_password.shared.result
}
