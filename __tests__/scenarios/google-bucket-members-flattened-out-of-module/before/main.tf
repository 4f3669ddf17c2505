module "landing" {
  source  = "./modules/bucket"
  name    = "shop-raw"
  readers = ["engineering", "analysts"]
}

module "published" {
  source  = "./modules/bucket"
  name    = "shop-curated"
  readers = ["analysts"]
}
