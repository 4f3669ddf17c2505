module "b" {
  source = "./m"

}

resource "local_sensitive_file" "f" {
  filename = ".terraform-out/a"
  content  = module.b.pw
}
