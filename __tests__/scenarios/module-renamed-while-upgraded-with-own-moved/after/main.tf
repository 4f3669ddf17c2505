module "b" {
  source = "./m"

}
