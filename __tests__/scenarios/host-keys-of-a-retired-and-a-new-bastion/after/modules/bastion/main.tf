variable "folder" {}

resource "tls_private_key" "ssh" {
  algorithm = "ED25519"
}

resource "random_password" "break_glass" {
  length = 28
}

locals {
  bundle = {
    console  = random_password.break_glass.result
    host_key = tls_private_key.ssh.private_key_openssh
  }
}

resource "local_sensitive_file" "this" {
  filename = "${var.folder}/bastion.json"
  content  = jsonencode(local.bundle)
}
