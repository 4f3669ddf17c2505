module "consumer" {
  source   = "./modules/consumer"
  for_each = toset(["invoicing", "loyalty"])
  name     = each.key
  topic    = aws_sns_topic.orders.arn
}

resource "aws_sns_topic_subscription" "external" {
  for_each  = toset(["warehouse-inbox"])
  topic_arn = aws_sns_topic.orders.arn
  protocol  = "sqs"
  endpoint  = "arn:aws:sqs:us-east-1:123456789012:${each.key}"
}
