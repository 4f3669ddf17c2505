resource "aws_cloudwatch_event_bus" "orders" {
  name = "orders"
}

resource "aws_cloudwatch_event_bus" "billing" {
  name = "billing"
}

resource "aws_cloudwatch_event_bus" "returns" {
  name = "returns"
}

locals {
  buses = {
    orders  = aws_cloudwatch_event_bus.orders
    billing = aws_cloudwatch_event_bus.billing
    returns = aws_cloudwatch_event_bus.returns
  }
  warehouse_feeds = { outbound = "orders", inbound = "returns" }
}

resource "aws_cloudwatch_log_group" "bus" {
  for_each          = local.buses
  name              = "/bus/${each.key}"
  retention_in_days = 30
}

resource "aws_cloudwatch_event_permission" "warehouse" {
  for_each       = local.warehouse_feeds
  event_bus_name = local.buses[each.value].name
  statement_id   = "WarehouseAccount"
  principal      = "555555555555"
}

resource "aws_cloudwatch_log_stream" "warehouse" {
  for_each       = local.warehouse_feeds
  log_group_name = aws_cloudwatch_log_group.bus[each.value].id
  name           = "warehouse"
}
