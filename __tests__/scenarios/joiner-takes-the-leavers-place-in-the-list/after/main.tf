locals {
  agents = ["agent-71", "agent-93", "agent-18"]
}

resource "aws_cognito_user_pool" "staff" {
  name = "staff"
}

resource "aws_cognito_user_group" "support" {
  name         = "support"
  user_pool_id = aws_cognito_user_pool.staff.id
}

resource "random_password" "initial" {
  for_each = toset(local.agents)

  length           = 20
  min_lower        = 1
  min_upper        = 1
  min_numeric      = 1
  min_special      = 1
  override_special = "!#"
}

resource "aws_cognito_user" "agent" {
  for_each = toset(local.agents)

  user_pool_id       = aws_cognito_user_pool.staff.id
  username           = each.key
  temporary_password = random_password.initial[each.key].result
}

resource "aws_cognito_user_in_group" "support" {
  for_each = aws_cognito_user.agent

  user_pool_id = aws_cognito_user_pool.staff.id
  group_name   = aws_cognito_user_group.support.name
  username     = each.value.username
}
