module "db_stock" {
  source = "./modules/database"
  name   = "inventory"
}

module "db_delivery" {
  source = "./modules/database"
  name   = "shipping"
}
