module "auth" {
  source  = "./vendor/user-pool-3.1.0"
  name    = "customers"
  clients = ["web", "kiosk", "mobile"]
}
