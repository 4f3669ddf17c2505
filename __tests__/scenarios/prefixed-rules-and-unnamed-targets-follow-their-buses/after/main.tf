resource "aws_sns_topic" "alerts" {
  name = "event-alerts"
}

module "billing" {
  source    = "./modules/domain"
  name      = "billing"
  topic_arn = aws_sns_topic.alerts.arn
}

module "shipping" {
  source    = "./modules/domain"
  name      = "shipping"
  topic_arn = aws_sns_topic.alerts.arn
}
