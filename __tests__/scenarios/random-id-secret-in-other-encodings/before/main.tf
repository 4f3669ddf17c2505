resource "random_id" "token" {
  byte_length = 24
  keepers     = { v = "1" }
}

resource "local_sensitive_file" "t" {
  filename = ".terraform-out/t"
  content  = random_id.token.hex
}
