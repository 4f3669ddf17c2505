variable "name" {}
variable "size" {}

module "identity" {
  source = "../identity"
  count  = var.size
}

resource "local_file" "config" {
  count    = var.size
  filename = format("out/%s/node-%02d.yaml", var.name, count.index + 1)
  content  = yamlencode(module.identity[count.index].settings)
}
