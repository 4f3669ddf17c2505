moved {
  from = aws_sqs_queue.billing
  to   = module.consumer["invoicing"].aws_sqs_queue.this["work"]
}

moved {
  from = aws_sqs_queue.billing_dlq
  to   = module.consumer["invoicing"].aws_sqs_queue.this["dead"]
}

moved {
  from = aws_sqs_queue_redrive_policy.billing
  to   = module.consumer["invoicing"].aws_sqs_queue_redrive_policy.this
}

moved {
  from = aws_sns_topic_subscription.billing
  to   = module.consumer["invoicing"].aws_sns_topic_subscription.this
}

moved {
  from = aws_sns_topic_subscription.warehouse
  to   = aws_sns_topic_subscription.external["warehouse-inbox"]
}
