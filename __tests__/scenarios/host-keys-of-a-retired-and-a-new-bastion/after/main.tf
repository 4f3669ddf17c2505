module "bastion" {
  source   = "./modules/bastion"
  for_each = { lis = "lisbon", mad = "madrid", osl = "oslo" }

  folder = "out/${each.value}"
}
