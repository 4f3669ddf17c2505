resource "random_id" "cart" {
  byte_length = 3
}

resource "aws_cloudwatch_log_group" "cart" {
  name              = "/svc/cart-${random_id.cart.hex}"
  retention_in_days = 7
}

resource "aws_cloudwatch_dashboard" "cart" {
  dashboard_name = "cart-${random_id.cart.hex}"
  dashboard_body = jsonencode({ widgets = [{ type = "text", properties = { markdown = "# cart" } }] })
}

resource "aws_ssm_parameter" "cart_logs" {
  name  = "/svc/cart/log-group"
  type  = "String"
  value = aws_cloudwatch_log_group.cart.name
}

resource "random_id" "search" {
  byte_length = 3
}

resource "aws_cloudwatch_log_group" "search" {
  name              = "/svc/search-${random_id.search.hex}"
  retention_in_days = 7
}

resource "aws_cloudwatch_dashboard" "search" {
  dashboard_name = "search-${random_id.search.hex}"
  dashboard_body = jsonencode({ widgets = [{ type = "text", properties = { markdown = "# search" } }] })
}

resource "aws_ssm_parameter" "search_logs" {
  name  = "/svc/search/log-group"
  type  = "String"
  value = aws_cloudwatch_log_group.search.name
}
