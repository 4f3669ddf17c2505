module "device" {
  source   = "./modules/device"
  for_each = { cellar = "gw-0513", dock = "gw-1042", roof = "gw-0077" }

  location = each.key
  serial   = each.value
}
