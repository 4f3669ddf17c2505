module "database" {
  source = "./vendor/firewall-2.4.0"
  name   = "database"
  vpc_id = aws_vpc.main.id
  ports  = [9100, 5432]
}

module "cache" {
  source = "./vendor/firewall-2.4.0"
  name   = "cache"
  vpc_id = aws_vpc.main.id
  ports  = [6379, 9100]
}
