locals {
  env = "prod"
}
module "tenant_2077" {
  source = "./m"
  name   = "${local.env}-2077"
}
