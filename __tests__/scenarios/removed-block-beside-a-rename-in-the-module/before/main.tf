module "db" {
  source = "./m"
  name   = "a"
}

module "db_archive" {
  source = "./m"
  name   = "b"
}
