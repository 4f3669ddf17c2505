module "db" {
  source   = "./m"
  for_each = toset(["eu", "us"])
  name     = each.key
}
