locals {
  agents = ["agent-71", "agent-40", "agent-18"]
}

resource "aws_cognito_user_pool" "staff" {
  name = "staff"
}

resource "aws_cognito_user_group" "support" {
  name         = "support"
  user_pool_id = aws_cognito_user_pool.staff.id
}

resource "random_password" "initial" {
  count = length(local.agents)

  length           = 20
  min_lower        = 1
  min_upper        = 1
  min_numeric      = 1
  min_special      = 1
  override_special = "!#"
}

resource "aws_cognito_user" "agent" {
  count = length(local.agents)

  user_pool_id       = aws_cognito_user_pool.staff.id
  username           = local.agents[count.index]
  temporary_password = random_password.initial[count.index].result
}

resource "aws_cognito_user_in_group" "support" {
  count = length(local.agents)

  user_pool_id = aws_cognito_user_pool.staff.id
  group_name   = aws_cognito_user_group.support.name
  username     = aws_cognito_user.agent[count.index].username
}
