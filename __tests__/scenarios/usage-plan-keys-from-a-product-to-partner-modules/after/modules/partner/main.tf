variable "name" {}
variable "plan_ids" {}

resource "aws_api_gateway_api_key" "this" {
  name        = "partner-${var.name}"
  description = "Issued to ${title(var.name)}"
  tags        = { Partner = var.name }
}

resource "aws_api_gateway_usage_plan_key" "this" {
  for_each = var.plan_ids

  key_id        = aws_api_gateway_api_key.this.id
  key_type      = "API_KEY"
  usage_plan_id = each.value
}
