module "database" {
  source = "./m"
  users  = ["web", "bi"]
}
