resource "random_password" "api" {
  length = 24
}

resource "random_password" "worker" {
  length = 24
}

resource "local_sensitive_file" "api" {
  filename = ".terraform-out/api"
  content  = random_password.api.result
}

resource "local_sensitive_file" "worker" {
  filename = ".terraform-out/worker"
  content  = random_password.worker.result
}
