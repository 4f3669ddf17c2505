module "storefront" {
  source = "./modules/repository"
  name   = "shop/web"
}

module "backend" {
  source = "./modules/repository"
  name   = "shop/api"
}

module "base_images" {
  source = "./modules/repository"
  name   = "platform/base"
}
