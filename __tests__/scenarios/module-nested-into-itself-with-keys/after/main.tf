module "app" {
  source   = "./wrap"
  for_each = toset(["a", "b"])
  name     = each.key
}
