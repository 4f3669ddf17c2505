module "auth" {
  source  = "./vendor/user-pool-4.0.0"
  name    = "customers"
  clients = ["web", "partner", "mobile"]
}
