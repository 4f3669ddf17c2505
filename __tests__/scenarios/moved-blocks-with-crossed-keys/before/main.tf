resource "local_sensitive_file" "eu" {
  filename = ".terraform-out/eu"
  content  = "x"
}

resource "local_sensitive_file" "us" {
  filename = ".terraform-out/us"
  content  = "x"
}
