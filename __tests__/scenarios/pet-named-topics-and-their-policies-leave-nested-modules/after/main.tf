locals {
  severities = { sev1 = "critical", sev3 = "minor" }
}

resource "random_pet" "topic" {
  for_each = local.severities

  prefix  = "alerts"
  keepers = { severity = each.value }
}

resource "aws_sns_topic" "severity" {
  for_each = random_pet.topic

  name         = each.value.id
  display_name = upper(each.key)
}

resource "aws_sns_topic_policy" "publishers" {
  for_each = aws_sns_topic.severity

  arn = each.value.arn
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { Service = ["cloudwatch.amazonaws.com", "events.amazonaws.com"] }, Action = "sns:Publish", Resource = each.value.arn }]
  })
}

resource "aws_sns_topic_subscription" "archive" {
  for_each = aws_sns_topic.severity

  topic_arn            = each.value.arn
  protocol             = "sqs"
  endpoint             = "arn:aws:sqs:us-east-1:123456789012:alert-archive"
  raw_message_delivery = true
  filter_policy        = jsonencode({ drill = [{ exists = false }] })
}
