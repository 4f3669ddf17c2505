module "card_acquirer" {
  source  = "./modules/link"
  partner = "card-acquirer"
  cidr    = "198.51.100.0/28"
  vpc_id  = aws_vpc.main.id
}

module "print_house" {
  source  = "./modules/link"
  partner = "print-house"
  cidr    = "192.0.2.16/28"
  vpc_id  = aws_vpc.main.id
}
