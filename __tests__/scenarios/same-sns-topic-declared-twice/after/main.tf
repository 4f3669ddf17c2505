resource "aws_sns_topic" "alerts" {
  name = "platform-alerts"
}

removed {
  from = aws_sns_topic.database_alerts
}
