resource "aws_cognito_user_pool" "users" {
  name = "shoppers"
}

module "first" {
  source   = "./modules/api"
  name     = "returns"
  pool_arn = aws_cognito_user_pool.users.arn
}

module "second" {
  source   = "./modules/api"
  name     = "orders"
  pool_arn = aws_cognito_user_pool.users.arn
}
