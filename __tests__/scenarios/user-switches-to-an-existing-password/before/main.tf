resource "random_password" "legacy" {
  length = 24
}

resource "random_password" "main" {
  length = 24
}

resource "local_sensitive_file" "app" {
  filename = ".terraform-out/app"
  content  = random_password.legacy.result
}
