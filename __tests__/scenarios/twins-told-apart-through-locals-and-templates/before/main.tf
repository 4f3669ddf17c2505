resource "tls_private_key" "a" {
  algorithm = "ED25519"
}

resource "tls_private_key" "b" {
  algorithm = "ED25519"
}

resource "tls_private_key" "c" {
  algorithm = "ED25519"
}

locals {
  public = {
    hooks = tls_private_key.a.public_key_pem
  }
  issuer = { name = "portal", key = tls_private_key.c.public_key_pem }
}

resource "local_file" "partner_key" {
  filename = "out/partner.pem"
  content  = local.public["hooks"]
}

resource "local_file" "cloud_init" {
  filename = "out/cloud-init.yml"
  content  = templatefile("${path.module}/cloud-init.tftpl", { key = trimspace(tls_private_key.b.public_key_openssh) })
}

resource "local_file" "issuers" {
  filename = "out/issuers.json"
  content  = jsonencode({ issuers = [local.issuer] })
}
