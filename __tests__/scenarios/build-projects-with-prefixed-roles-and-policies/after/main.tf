module "build" {
  source   = "./modules/build"
  for_each = toset(["checkout", "storefront"])

  project = each.key
}
