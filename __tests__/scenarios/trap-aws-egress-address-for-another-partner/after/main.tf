module "card_acquirer" {
  source  = "./modules/link"
  partner = "card-acquirer"
  cidr    = "198.51.100.0/28"
  vpc_id  = aws_vpc.main.id
}

module "credit_bureau" {
  source  = "./modules/link"
  partner = "credit-bureau"
  cidr    = "203.0.113.64/28"
  vpc_id  = aws_vpc.main.id
}
