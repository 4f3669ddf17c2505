module "config" {
  source      = "./modules/app-config"
  for_each    = { admin = "backoffice", web = "storefront" }
  application = each.value
}
