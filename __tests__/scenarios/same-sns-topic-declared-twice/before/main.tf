resource "aws_sns_topic" "alerts" {
  name = "platform-alerts"
}

resource "aws_sns_topic" "database_alerts" {
  name       = "platform-alerts"
  depends_on = [aws_sns_topic.alerts]
}
