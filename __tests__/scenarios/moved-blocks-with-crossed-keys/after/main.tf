resource "local_sensitive_file" "r" {
  for_each = toset(["eu", "us"])
  filename = ".terraform-out/${each.key}"
  content  = "x"
}

moved {
  from = local_sensitive_file.eu
  to   = local_sensitive_file.r["us"]
}

moved {
  from = local_sensitive_file.us
  to   = local_sensitive_file.r["eu"]
}
