module "primary" {
  source = "./m"
  name   = "eu"
}

module "replica" {
  source = "./m"
  name   = "us"
}
