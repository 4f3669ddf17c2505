moved {
  from = aws_cognito_user.agent[0]
  to   = aws_cognito_user.agent["agent-71"]
}

moved {
  from = aws_cognito_user.agent[2]
  to   = aws_cognito_user.agent["agent-18"]
}

moved {
  from = random_password.initial[0]
  to   = random_password.initial["agent-71"]
}

moved {
  from = random_password.initial[2]
  to   = random_password.initial["agent-18"]
}

moved {
  from = aws_cognito_user_in_group.support[0]
  to   = aws_cognito_user_in_group.support["agent-71"]
}

moved {
  from = aws_cognito_user_in_group.support[2]
  to   = aws_cognito_user_in_group.support["agent-18"]
}
