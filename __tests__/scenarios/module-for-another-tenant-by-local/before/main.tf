locals {
  env = "prod"
}
module "tenant_1041" {
  source = "./m"
  name   = "${local.env}-1041"
}
