module "pki" {
  source = "./modules/request"
  host   = "intranet.example.com"
}
