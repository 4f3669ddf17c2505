module "api" {
  source  = "./modules/http-api"
  name    = "orders"
  backend = "https://orders.example.com"
  routes  = ["GET /orders", "POST /orders", "GET /v2/export"]
}
