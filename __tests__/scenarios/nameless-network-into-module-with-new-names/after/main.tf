module "hub" {
  source = "./hub"

}
