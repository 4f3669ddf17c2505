locals {
  partners = [
    { name = "warehouse", plan = "premium" },
    { name = "insurer", plan = "basic" },
    { name = "marketplace", plan = "basic" },
  ]
}

resource "aws_cloudwatch_log_group" "access" {
  name = "/api/partners"
}

resource "aws_api_gateway_api_key" "partner" {
  count = length(local.partners)

  name        = local.partners[count.index].name
  description = "${local.partners[count.index].plan} plan"
}

resource "aws_cloudwatch_log_metric_filter" "calls" {
  count = length(local.partners)

  name           = "calls-${local.partners[count.index].name}"
  log_group_name = aws_cloudwatch_log_group.access.name
  pattern        = local.partners[count.index].name

  metric_transformation {
    name      = "Calls"
    namespace = "Partners/${local.partners[count.index].name}"
    value     = "1"
  }
}
