resource "aws_cognito_user_pool" "this" {
  for_each = { t100 = "alder", t102 = "cedar", t103 = "hazel" }
  name     = "tenant-${each.value}"
  tags     = { Tenant = each.key }
}

module "access" {
  source   = "./modules/access"
  for_each = aws_cognito_user_pool.this
  pool     = each.value
}
