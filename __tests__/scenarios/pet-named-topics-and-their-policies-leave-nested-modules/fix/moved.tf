moved {
  from = module.alerts.module.page.random_pet.name
  to   = random_pet.topic["sev1"]
}

moved {
  from = module.alerts.module.page.aws_sns_topic.this
  to   = aws_sns_topic.severity["sev1"]
}

moved {
  from = module.alerts.module.page.aws_sns_topic_policy.this
  to   = aws_sns_topic_policy.publishers["sev1"]
}

moved {
  from = module.alerts.module.page.aws_sns_topic_subscription.archive
  to   = aws_sns_topic_subscription.archive["sev1"]
}

moved {
  from = module.alerts.module.ticket.random_pet.name
  to   = random_pet.topic["sev3"]
}

moved {
  from = module.alerts.module.ticket.aws_sns_topic.this
  to   = aws_sns_topic.severity["sev3"]
}

moved {
  from = module.alerts.module.ticket.aws_sns_topic_policy.this
  to   = aws_sns_topic_policy.publishers["sev3"]
}

moved {
  from = module.alerts.module.ticket.aws_sns_topic_subscription.archive
  to   = aws_sns_topic_subscription.archive["sev3"]
}
