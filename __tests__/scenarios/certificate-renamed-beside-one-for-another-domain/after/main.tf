module "certificate" {
  source = "./modules/certificate"
  for_each = {
    storefront = ["shop.example.com", "cdn.shop.example.com", "www.shop.example.com"]
    content    = ["help.example.com"]
  }
  names = each.value
}
