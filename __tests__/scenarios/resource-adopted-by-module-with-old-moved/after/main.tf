module "app" {
  source = "./m"

}
