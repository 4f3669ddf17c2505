variable "name" {}
variable "bus" {}
variable "pattern" {}
variable "targets" {}

resource "aws_cloudwatch_event_rule" "this" {
  name           = var.name
  description    = "Routes ${var.name} on ${var.bus}"
  event_bus_name = var.bus
  event_pattern  = jsonencode(var.pattern)
}

resource "aws_cloudwatch_event_target" "this" {
  for_each       = var.targets
  rule           = aws_cloudwatch_event_rule.this.name
  event_bus_name = var.bus
  arn            = each.value
}
