module "certificates" {
  source = "./modules/request"
  host   = "intranet.example.com"
}
