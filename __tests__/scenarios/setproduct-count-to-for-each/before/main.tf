locals {
  pairs = setproduct(["dev", "prod"], ["web", "api"])
}
resource "random_password" "p" {
  count  = length(local.pairs)
  length = 24
}

resource "local_sensitive_file" "f" {
  count    = length(local.pairs)
  filename = ".terraform-out/${local.pairs[count.index][0]}-${local.pairs[count.index][1]}"
  content  = random_password.p[count.index].result
}
