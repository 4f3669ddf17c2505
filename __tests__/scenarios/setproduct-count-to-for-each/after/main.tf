locals {
  pairs = setproduct(["dev", "prod"], ["web", "api"])
}
locals {
  byname = { for p in local.pairs : "${p[0]}-${p[1]}" => { env = p[0], svc = p[1] } }
}
resource "random_password" "p" {
  for_each = local.byname
  length   = 24
}

resource "local_sensitive_file" "f" {
  for_each = local.byname
  filename = ".terraform-out/${each.key}"
  content  = random_password.p["${each.value.env}-${each.value.svc}"].result
}
