resource "local_sensitive_file" "c" {
  for_each = { europe = "eu", us = "us", asia = "ap" }
  filename = ".terraform-out/${each.value}"
  content  = "x"
}

moved {
  from = local_sensitive_file.c[0]
  to   = local_sensitive_file.c["europe"]
}

moved {
  from = local_sensitive_file.c[1]
  to   = local_sensitive_file.c["us"]
}

moved {
  from = local_sensitive_file.old
  to   = local_sensitive_file.extra
}
