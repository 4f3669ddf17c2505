resource "aws_cognito_user_pool" "staff" {
  name = "staff"
}

resource "aws_cognito_user_pool" "partners" {
  name = "partners"
}

resource "aws_cognito_user_pool" "contractors" {
  name = "contractors"
}

module "sso" {
  source   = "./modules/sso"
  for_each = { employees = aws_cognito_user_pool.staff, external = aws_cognito_user_pool.contractors }

  pool = each.value
}
