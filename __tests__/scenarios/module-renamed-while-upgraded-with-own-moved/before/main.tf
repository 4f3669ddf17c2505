module "a" {
  source = "./m"

}
