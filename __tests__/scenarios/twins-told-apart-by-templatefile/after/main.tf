resource "random_password" "db" {
  length = 24
}

resource "random_password" "cache" {
  length = 24
}

resource "local_sensitive_file" "env" {
  filename = ".terraform-out/env"
  content  = templatefile("env.tftpl", { db = random_password.db.result, cache = random_password.cache.result })
}
