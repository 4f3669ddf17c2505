data "aws_caller_identity" "me" {}
resource "aws_sns_topic" "t" {
  name = "events-${data.aws_caller_identity.me.account_id}"
}

data "aws_iam_policy_document" "t" {
  statement {
    actions   = ["sns:Publish"]
    resources = [aws_sns_topic.t.arn]
    principals {
      type        = "Service"
      identifiers = ["events.amazonaws.com"]
    }
  }
}
resource "aws_sns_topic_policy" "t" {
  arn    = aws_sns_topic.t.arn
  policy = data.aws_iam_policy_document.t.json
}

resource "aws_sns_topic_subscription" "s" {
  for_each  = toset(["+15550100", "+15550101"])
  topic_arn = aws_sns_topic.t.arn
  protocol  = "sms"
  endpoint  = each.key
}

resource "aws_backup_vault" "v" {
  name = format("vault-%s-%02d", data.aws_caller_identity.me.account_id, 1)
}

resource "aws_backup_plan" "n" {
  name = "nightly"
  rule {
    rule_name         = "n"
    target_vault_name = aws_backup_vault.v.name
    schedule          = "cron(0 1 * * ? *)"
  }
}

resource "aws_cloudwatch_event_rule" "r" {
  name_prefix         = "tick-"
  schedule_expression = "rate(1 hour)"
}

resource "aws_cloudwatch_event_target" "r" {
  rule = aws_cloudwatch_event_rule.r.name
  arn  = aws_sns_topic.t.arn
}


resource "aws_iam_user" "u" {
  name = "publisher"
}

resource "aws_iam_access_key" "u" {
  user = aws_iam_user.u.name
}
