resource "aws_vpc" "booking" {
  cidr_block = "10.42.0.0/16"
  tags       = { Name = "booking" }
}

module "edge" {
  source = "./modules/tier"

  tier   = "edge"
  vpc_id = aws_vpc.booking.id
  ports  = [443]
  cidrs  = ["0.0.0.0/0"]
}

module "app" {
  source = "./modules/tier"

  tier    = "app"
  vpc_id  = aws_vpc.booking.id
  ports   = [8080, 9102]
  callers = [module.edge.id]
}

module "data" {
  source = "./modules/tier"

  tier    = "data"
  vpc_id  = aws_vpc.booking.id
  ports   = [5432]
  callers = [module.app.id]
}
