resource "local_sensitive_file" "c" {
  for_each = toset(["eu", "us"])
  filename = ".terraform-out/${each.key}"
  content  = "x"
}

resource "local_sensitive_file" "extra" {
  filename = ".terraform-out/ap"
  content  = "x"
}

moved {
  from = local_sensitive_file.c[0]
  to   = local_sensitive_file.c["eu"]
}

moved {
  from = local_sensitive_file.c[1]
  to   = local_sensitive_file.c["us"]
}

moved {
  from = local_sensitive_file.old
  to   = local_sensitive_file.extra
}
