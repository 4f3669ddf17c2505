module "a" {
  source = "./m"
  name   = "a"
}
