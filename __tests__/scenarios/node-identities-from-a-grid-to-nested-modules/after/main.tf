module "rack" {
  source   = "./modules/rack"
  for_each = { east = 2, west = 3 }

  name = each.key
  size = each.value
}
