moved {
  from = aws_api_gateway_usage_plan.basic
  to   = aws_api_gateway_usage_plan.tier["basic"]
}

moved {
  from = aws_api_gateway_usage_plan.premium
  to   = aws_api_gateway_usage_plan.tier["bulk"]
}

moved {
  from = aws_api_gateway_api_key.partner[0]
  to   = module.partner["harbor"].aws_api_gateway_api_key.this
}

moved {
  from = aws_api_gateway_usage_plan_key.basic[0]
  to   = module.partner["harbor"].aws_api_gateway_usage_plan_key.this["basic"]
}

moved {
  from = aws_api_gateway_api_key.partner[1]
  to   = module.partner["summit"].aws_api_gateway_api_key.this
}

moved {
  from = aws_api_gateway_usage_plan_key.basic[1]
  to   = module.partner["summit"].aws_api_gateway_usage_plan_key.this["basic"]
}

moved {
  from = aws_api_gateway_usage_plan_key.premium[0]
  to   = module.partner["summit"].aws_api_gateway_usage_plan_key.this["bulk"]
}

moved {
  from = aws_api_gateway_api_key.partner[2]
  to   = module.partner["tundra"].aws_api_gateway_api_key.this
}

moved {
  from = aws_api_gateway_usage_plan_key.basic[2]
  to   = module.partner["tundra"].aws_api_gateway_usage_plan_key.this["basic"]
}

moved {
  from = aws_api_gateway_usage_plan_key.premium[1]
  to   = module.partner["tundra"].aws_api_gateway_usage_plan_key.this["bulk"]
}
