locals {
  rates = { basic = 25, bulk = 250 }
  partners = {
    tundra = ["bulk", "basic"]
    summit = ["basic", "bulk"]
    harbor = ["basic"]
  }
}

resource "aws_api_gateway_usage_plan" "tier" {
  for_each = local.rates

  name        = "partners-${each.key}"
  description = "${each.value} requests a second"

  throttle_settings {
    burst_limit = each.value * 2
    rate_limit  = each.value
  }
}

module "partner" {
  source   = "./modules/partner"
  for_each = local.partners

  name     = each.key
  plan_ids = { for tier in each.value : tier => aws_api_gateway_usage_plan.tier[tier].id }
}
