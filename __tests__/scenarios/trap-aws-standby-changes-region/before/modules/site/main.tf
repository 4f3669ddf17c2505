resource "aws_sns_topic" "alerts" {
  name = "failover-alerts"
}

resource "aws_cloudwatch_log_group" "app" {
  name              = "/ledger/app"
  retention_in_days = 90
}

resource "aws_ssm_parameter" "mode" {
  name  = "/ledger/mode"
  type  = "String"
  value = "auto"
}
