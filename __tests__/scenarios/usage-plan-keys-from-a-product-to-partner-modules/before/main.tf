locals {
  partners = ["harbor", "summit", "tundra"]
}

resource "aws_api_gateway_usage_plan" "basic" {
  name = "partners-basic"

  throttle_settings {
    burst_limit = 20
    rate_limit  = 10
  }
}

resource "aws_api_gateway_usage_plan" "premium" {
  name = "partners-bulk"

  throttle_settings {
    burst_limit = 200
    rate_limit  = 100
  }
}

resource "aws_api_gateway_api_key" "partner" {
  count = length(local.partners)
  name  = "partner-${local.partners[count.index]}"
}

resource "aws_api_gateway_usage_plan_key" "basic" {
  count         = length(local.partners)
  key_id        = aws_api_gateway_api_key.partner[count.index].id
  key_type      = "API_KEY"
  usage_plan_id = aws_api_gateway_usage_plan.basic.id
}

resource "aws_api_gateway_usage_plan_key" "premium" {
  count         = 2
  key_id        = aws_api_gateway_api_key.partner[count.index + 1].id
  key_type      = "API_KEY"
  usage_plan_id = aws_api_gateway_usage_plan.premium.id
}
