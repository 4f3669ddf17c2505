module "database" {
  source = "./vendor/firewall-3.0.0"
  create = true
  name   = "database"
  vpc_id = aws_vpc.main.id
  ports  = { metrics = 9100, postgres = 5432 }
}

module "cache" {
  source = "./vendor/firewall-3.0.0"
  create = true
  name   = "cache"
  vpc_id = aws_vpc.main.id
  ports  = { metrics = 9100, redis = 6379, sentinel = 26379 }
}
