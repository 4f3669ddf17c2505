module "db" {
  source = "./m"
  users  = ["etl", "web", "bi"]
}
