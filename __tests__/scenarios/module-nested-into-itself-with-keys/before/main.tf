module "app" {
  source   = "./core"
  for_each = toset(["a", "b"])
  name     = each.key
}
