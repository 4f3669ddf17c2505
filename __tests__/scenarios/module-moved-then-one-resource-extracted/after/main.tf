module "b" {
  source = "./m"
  pw     = random_password.app.result
}

resource "random_password" "app" {
  length = 24
}

moved {
  from = module.a
  to   = module.b
}
