resource "random_password" "one" {
  length = 24
}

resource "random_password" "two" {
  length = 24
}

resource "local_sensitive_file" "env" {
  filename = ".terraform-out/env"
  content  = templatefile("env.tftpl", { db = random_password.one.result, cache = random_password.two.result })
}
