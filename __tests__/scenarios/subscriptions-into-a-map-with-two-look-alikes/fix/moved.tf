moved {
  from = aws_sns_topic_subscription.warehouse
  to   = aws_sns_topic_subscription.consumer["fulfilment"]
}

moved {
  from = aws_sns_topic_subscription.finance
  to   = aws_sns_topic_subscription.consumer["ledger"]
}
