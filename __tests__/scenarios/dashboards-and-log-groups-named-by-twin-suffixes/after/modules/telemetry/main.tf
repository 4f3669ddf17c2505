variable "name" {}

resource "aws_cloudwatch_log_group" "this" {
  name              = "/svc/${var.name}"
  retention_in_days = 30
}

resource "aws_cloudwatch_dashboard" "this" {
  dashboard_name = var.name
  dashboard_body = jsonencode({ widgets = [{ type = "text", width = 12, properties = { markdown = "# Service overview" } }] })
}

output "log_group" {
  value = aws_cloudwatch_log_group.this.name
}
