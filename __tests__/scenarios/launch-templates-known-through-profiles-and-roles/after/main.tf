module "pool" {
  source   = "./modules/pool"
  for_each = { preview = "c5.xlarge", final = "c5.2xlarge" }

  pool          = each.key
  instance_type = each.value
}
