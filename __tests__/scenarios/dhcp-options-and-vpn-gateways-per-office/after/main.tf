module "office" {
  source   = "./modules/office"
  for_each = { lisbon = 41, porto = 40 }

  cidr = cidrsubnet("10.0.0.0/8", 8, each.value)
  tags = { Office = each.key }
}
