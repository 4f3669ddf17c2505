resource "aws_cloudwatch_event_bus" "orders" {
  name = "orders"
}

resource "aws_cloudwatch_event_bus" "billing" {
  name = "billing"
}

resource "aws_cloudwatch_event_bus" "returns" {
  name = "returns"
}

resource "aws_cloudwatch_log_group" "orders" {
  name = "/bus/orders"
}

resource "aws_cloudwatch_log_group" "billing" {
  name = "/bus/billing"
}

resource "aws_cloudwatch_log_group" "returns" {
  name = "/bus/returns"
}

resource "aws_cloudwatch_event_permission" "orders" {
  event_bus_name = aws_cloudwatch_event_bus.orders.name
  statement_id   = "WarehouseAccount"
  principal      = "555555555555"
}

resource "aws_cloudwatch_log_stream" "orders" {
  log_group_name = aws_cloudwatch_log_group.orders.name
  name           = "warehouse"
}

resource "aws_cloudwatch_event_permission" "billing" {
  event_bus_name = aws_cloudwatch_event_bus.billing.name
  statement_id   = "WarehouseAccount"
  principal      = "555555555555"
}

resource "aws_cloudwatch_log_stream" "billing" {
  log_group_name = aws_cloudwatch_log_group.billing.name
  name           = "warehouse"
}
