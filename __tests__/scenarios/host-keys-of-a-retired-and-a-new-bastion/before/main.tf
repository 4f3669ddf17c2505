locals {
  sites = ["oslo", "dublin", "lisbon"]
}

resource "tls_private_key" "host" {
  count     = length(local.sites)
  algorithm = "ED25519"
}

resource "random_password" "console" {
  count  = length(local.sites)
  length = 28
}

resource "local_sensitive_file" "bundle" {
  count    = length(local.sites)
  filename = "out/${local.sites[count.index]}/bastion.json"
  content  = jsonencode({ host_key = tls_private_key.host[count.index].private_key_openssh, console = random_password.console[count.index].result })
}
